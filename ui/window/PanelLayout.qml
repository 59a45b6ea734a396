import QtQuick
import Throng

// How the window was left. Sizes are in pixels.
Preferences {
    property bool dark: true
    property int quality: 0
    property int windowWidth: 1600
    property int windowHeight: 960
    property bool maximised: false
    property bool guideSeen: false
    property int streamPort: 7460

    property bool libraryShown: true
    property bool inspectorShown: true
    property bool problemsShown: true
    property bool timelineShown: true
    property bool outlineShown: true
    property bool crowdBesideEditor: true
    property bool profilerShown: false

    property int libraryWidth: 256
    property int inspectorWidth: 280
    property int outlineHeight: 192
    property int problemsHeight: 216
    property int timelineHeight: 268
    property int parametersHeight: 200
    property real crowdShare: 0.36
    property real crowdShareByGraph: 0.3
    property real crowdShareUnderTree: 0.42

    function reset(): void {
        libraryShown = inspectorShown = problemsShown = timelineShown = outlineShown = crowdBesideEditor = true;
        profilerShown = false;
        libraryWidth = 256;
        inspectorWidth = 280;
        outlineHeight = 192;
        problemsHeight = 216;
        timelineHeight = 268;
        parametersHeight = 200;
        crowdShare = 0.36;
        crowdShareByGraph = 0.3;
        crowdShareUnderTree = 0.42;
    }
}
