import QtQuick
import Throng

Menu {
    id: root

    required property ClipCommands commands

    title: qsTr("&Clip")
    implicitWidth: 280

    MenuItem {
        action: root.commands.play
    }
    MenuItem {
        action: root.commands.previousFrame
    }
    MenuItem {
        action: root.commands.nextFrame
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.trimStart
    }
    MenuItem {
        action: root.commands.trimEnd
    }
    MenuItem {
        action: root.commands.resetTrim
    }
    MenuItem {
        action: root.commands.useBestLoop
    }
    MenuItem {
        action: root.commands.split
    }
    MenuItem {
        action: root.commands.splitIntoSegments
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.addLeftStance
    }
    MenuItem {
        action: root.commands.addRightStance
    }
    MenuItem {
        action: root.commands.resetContacts
    }
    MenuItem {
        action: root.commands.addEvent
    }
    MenuItem {
        action: root.commands.addTag
    }
    MenuItem {
        action: root.commands.addExclusion
    }
    Menu {
        title: qsTr("Markers")
        implicitWidth: 320

        MenuItem {
            action: root.commands.nextMark
        }
        MenuItem {
            action: root.commands.previousMark
        }
        MenuItem {
            action: root.commands.markEarlier
        }
        MenuItem {
            action: root.commands.markLater
        }
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.mirror
    }
    MenuItem {
        action: root.commands.loop
    }
    MenuItem {
        action: root.commands.lockFeet
    }
    MenuItem {
        action: root.commands.clean
    }
    MenuItem {
        action: root.commands.straighten
    }
    MenuItem {
        action: root.commands.speedCurve
    }
    MenuItem {
        action: root.commands.resetAll
    }
    MenuSeparator {}
    Menu {
        title: qsTr("View")

        MenuItem {
            action: root.commands.showSkeleton
        }
        MenuItem {
            action: root.commands.zoomIn
        }
        MenuItem {
            action: root.commands.zoomOut
        }
        MenuItem {
            action: root.commands.zoomAll
        }
    }
}
