pragma Singleton
import QtQuick

// Every colour and size of the studio.
QtObject {
    property bool dark: true

    readonly property color window: dark ? "#141519" : "#d9dce2"
    readonly property color panel: dark ? "#212329" : "#f6f7f9"
    readonly property color raised: dark ? "#2b2e36" : "#ffffff"
    readonly property color field: dark ? "#17191d" : "#e9ebef"
    readonly property color control: dark ? "#363a44" : "#e0e3e9"
    readonly property color hover: dark ? "#18ffffff" : "#12000000"
    readonly property color border: dark ? "#393d47" : "#cdd1d9"
    readonly property color overlay: dark ? "#d9212329" : "#e6f6f7f9"
    readonly property color shade: dark ? "#a6101114" : "#80b4b9c4"

    readonly property color text: dark ? "#e4e6eb" : "#1d2027"
    readonly property color textMuted: dark ? "#9ca2af" : "#5c6371"
    readonly property color textDisabled: dark ? "#626875" : "#a0a6b2"

    readonly property color accent: dark ? "#8b83ff" : "#5b50e0"
    readonly property color accentSoft: dark ? "#388b83ff" : "#265b50e0"
    readonly property color textOnAccent: dark ? "#12102b" : "#ffffff"
    readonly property color focus: dark ? "#d5d1ff" : "#2f2699"
    readonly property color good: dark ? "#4cc38a" : "#18794e"
    readonly property color warning: dark ? "#f0c64a" : "#946800"
    readonly property color error: dark ? "#ff7074" : "#cd2b31"

    // Blue and orange stay apart in every common kind of colour blindness.
    readonly property color leftFoot: dark ? "#56b4e9" : "#0072b2"
    readonly property color rightFoot: dark ? "#f09a36" : "#d55e00"

    // The parts of a stacked bar. Neighbours differ in lightness as well as in hue.
    readonly property var series: dark ? ["#8b83ff", "#d5d1ff", "#2fa98c", "#e6d26a", "#d06aa8"] : ["#5b50e0", "#b3adf5", "#12806a", "#d9bd2f", "#b03f85"]

    // The profiler's bands, likewise.
    readonly property var phases: dark ? ["#9ca2af", "#d06aa8", "#e6d26a", "#2fa98c", "#d5d1ff", "#8b83ff", "#f09a36", "#56b4e9"] : ["#7d8594", "#b03f85", "#d9bd2f", "#12806a", "#b3adf5", "#5b50e0", "#f09a36", "#0072b2"]

    // A heat map goes from clear through these, which differ in lightness as well.
    readonly property color heatWarm: dark ? "#80b0403a" : "#90f6c453"
    readonly property color heatHot: dark ? "#a0f2994a" : "#a8d1453b"

    readonly property color skyTop: dark ? "#3d5786" : "#a9c6ea"
    readonly property color skyHorizon: dark ? "#a3adc0" : "#eef2f7"
    readonly property color ground: dark ? "#686e7b" : "#d3d7dd"
    readonly property color gridLine: dark ? "#858c9a" : "#b7bcc6"
    readonly property color paving: dark ? "#aaa397" : "#e6e0d4"
    readonly property color rainCloud: dark ? "#666f7f" : "#aab2be"

    // On the graph canvas: the palette's headings in their order, and the types of ports as in `DataType`.
    readonly property var nodeCategories: dark ? ["#56b4e9", "#8b83ff", "#f09a36", "#2fa98c", "#d06aa8"] : ["#0072b2", "#5b50e0", "#d55e00", "#12806a", "#b03f85"]
    readonly property var dataTypes: dark ? ["#c9cdd6", "#56b4e9", "#3cc9c0", "#e58bc0", "#f09a36", "#e6d26a", "#e6d26a", "#e6d26a", "#a5d96a"] : ["#5c6371", "#0072b2", "#0b8f87", "#b03f85", "#d55e00", "#a38a00", "#a38a00", "#a38a00", "#4f8a10"]

    // Spacing is on a grid of 4 pixels.
    readonly property int gapSmall: 4
    readonly property int gap: 8
    readonly property int gapLarge: 12
    readonly property int radius: 4
    readonly property int controlHeight: 24
    readonly property int headerHeight: 32
    readonly property int trackHeading: 124

    readonly property string fontFamily: Application.font.family
    readonly property int fontSmall: 11
    readonly property int fontNormal: 12
    readonly property int fontLarge: 14

    // Legs come in pairs, the left one first.
    function footColor(leg: int): color {
        return leg % 2 === 0 ? leftFoot : rightFoot;
    }
}
