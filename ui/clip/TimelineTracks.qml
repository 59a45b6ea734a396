pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

ColumnLayout {
    id: root

    required property ClipCommands commands
    readonly property ClipMarks marks: commands.marks

    spacing: 1

    RulerTrack {
        commands: root.commands
    }
    Track {
        id: found
        implicitHeight: 18
        commands: root.commands
        label: qsTr("Segments")
        tip: qsTr("What was found in the take. Yellow marks are capture glitches.")

        Repeater {
            model: root.marks.rows(ClipMarks.Segment, 0)

            Band {
                id: segment

                required property string name

                height: found.height
                timeScale: found.timeScale
                radius: 3
                color: Theme.control
                border.color: Theme.field

                Label {
                    x: Math.max(0, -segment.x) + Theme.gapSmall + 2
                    width: segment.width - x
                    height: segment.height
                    visible: width > 16
                    text: segment.name
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
        Repeater {
            model: root.marks.rows(ClipMarks.Glitch, 0)

            Band {
                y: found.height - height
                height: 4
                timeScale: found.timeScale
                color: Theme.warning
            }
        }
    }
    Repeater {
        model: root.marks.lanes

        FootTrack {
            required property int index
            required property string modelData

            commands: root.commands
            label: modelData
            lane: index
        }
    }
    SpeedTrack {
        commands: root.commands
    }
    Track {
        id: events
        commands: root.commands
        label: qsTr("Events")
        tip: qsTr("Named moments of the clip.")
        kind: ClipMarks.Event

        Repeater {
            model: root.marks.rows(ClipMarks.Event, 0)

            PointMark {
                track: events
            }
        }
    }
    Track {
        id: tags

        property int levels: 1

        implicitHeight: Math.min(4 + 16 * (tagMarks.count > 0 ? levels : 1), 52)
        commands: root.commands
        label: qsTr("Tags")
        tip: qsTr("Motion matching can ask for a tag, or avoid it.")
        kind: ClipMarks.Tag

        Repeater {
            id: tagMarks
            model: root.marks.rows(ClipMarks.Tag, 0)

            SpanMark {
                track: tags
                tint: Theme.accent
                onLevelsChanged: tags.levels = levels
                Component.onCompleted: tags.levels = levels
            }
        }
    }
    Track {
        id: exclusions
        commands: root.commands
        label: qsTr("Excluded")
        tip: qsTr("Motion matching never plays these ranges.")
        kind: ClipMarks.Exclusion

        Repeater {
            model: root.marks.rows(ClipMarks.Exclusion, 0)

            SpanMark {
                track: exclusions
                tint: Theme.error
            }
        }
    }
}
