import QtQuick
import Throng

// Between the plotted axes' units and the pixels of the item that the plot is drawn on.
QtObject {
    required property BlendPlotModel plot
    required property Item paper
    required property rect range
    required property size size

    function xOf(amount: real): real {
        return (amount - range.x) / range.width * size.width;
    }
    function yOf(amount: real): real {
        return (1 - (amount - range.y) / range.height) * size.height;
    }
    function pixelOf(place: point): point {
        return Qt.point(Math.round(xOf(place.x)), Math.round(yOf(place.y)));
    }
    // A point of an item, kept within the plot.
    function placeAt(item: Item, x: real, y: real): point {
        const at = paper.mapFromItem(item, x, y);
        const share = (part, whole) => Math.max(0, Math.min(part / whole, 1));
        return Qt.point(range.x + share(at.x, size.width) * range.width, range.y + (1 - share(at.y, size.height)) * range.height);
    }
}
