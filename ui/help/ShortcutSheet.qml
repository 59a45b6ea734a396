pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The shortcuts of the menus, and the keys and gestures that no menu shows.
Sheet {
    id: root

    required property MenuCommands commands
    readonly property int columnCount: 3
    // Each has `title`, and `entries` of `label` and `keys`.
    property var groups: []

    function group(title: string, pairs: var): var {
        return {
            "title": title,
            "entries": pairs.map(pair => ({
                        "label": pair[0],
                        "keys": pair[1]
                    }))
        };
    }
    function besideTheMenus(): var {
        const arrows = qsTr("Arrows");
        return [
            group(qsTr("Around the window"), [
                [qsTr("Next control"), qsTr("Tab")],
                [qsTr("Previous control"), qsTr("Shift+Tab")],
                [qsTr("Press the control"), qsTr("Space")],
                [qsTr("Open the File menu"), qsTr("Alt+F")]]),
            group(qsTr("On the graph canvas"), [
                [qsTr("Select the node beside"), arrows],
                [qsTr("Next node or link"), qsTr("PgDown")],
                [qsTr("Move the selection"), qsTr("Shift+Arrows")],
                [qsTr("Open or rename"), qsTr("Enter")],
                [qsTr("The node's menu"), qsTr("Shift+F10")],
                [qsTr("Show the whole graph"), qsTr("Home")]]),
            group(qsTr("In a 3D view"), [
                [qsTr("Orbit"), qsTr("Drag")],
                [qsTr("Pan"), qsTr("Shift+Drag")],
                [qsTr("Zoom"), qsTr("Wheel")],
                [qsTr("Follow an agent"), qsTr("Double-click")]]),
            group(qsTr("While driving"), [
                [qsTr("Walk"), arrows],
                [qsTr("Run"), qsTr("Shift")],
                [qsTr("Sidestep"), qsTr("Q or E")],
                [qsTr("Fire a trigger"), qsTr("1 to 9")]])];
    }
    // The groups that have these words, each put in the column that is shortest so far.
    function columnsFor(words: string): var {
        const has = text => text.toLowerCase().includes(words.trim().toLowerCase());
        const columns = Array.from(Array(columnCount), () => []);
        const rows = columns.map(() => 0);
        for (const whole of groups) {
            const entries = whole.entries.filter(entry => has(whole.title) || has(entry.label) || has(entry.keys));
            const shortest = rows.indexOf(Math.min(...rows));
            if (entries.length > 0) {
                rows[shortest] += entries.length + 2;
                columns[shortest].push({
                    "title": whole.title,
                    "entries": entries
                });
            }
        }
        return columns;
    }

    title: qsTr("Keyboard shortcuts")
    implicitWidth: 1040
    implicitHeight: 860
    onOpened: {
        search.text = "";
        search.forceActiveFocus();
        groups = Array.from(commands.shortcuts()).concat(besideTheMenus());
    }
    onClosed: groups = []

    tools: TextField {
        id: search
        implicitWidth: 220
        label: qsTr("Search the shortcuts")
        placeholderText: label
        iconName: "search"
        keepsText: true
        Keys.forwardTo: [page]
    }

    ScrollView {
        id: page
        anchors.fill: parent
        padding: 20
        readingName: root.title

        RowLayout {
            spacing: 32

            Repeater {
                model: root.columnsFor(search.text)

                ColumnLayout {
                    id: column

                    required property var modelData

                    Layout.alignment: Qt.AlignTop
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.maximumWidth: page.width
                    spacing: 20

                    Repeater {
                        model: column.modelData

                        ShortcutGroup {}
                    }
                }
            }
        }
    }
}
