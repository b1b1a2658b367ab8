import QtQuick

// One of the game's SVG drawings, rendered at the size at which it is shown.
Image {
    required property string name
    // Light is slow to render and has no sharp edges, so it is rendered small, when first shown.
    readonly property bool isLight: name === "glow" || name === "rays"

    fillMode: Image.PreserveAspectFit
    source: width > 0 && height > 0 && (visible || !isLight) ? `qrc:/art/${name}.svg` : ""
    sourceSize.height: isLight ? 256 : Math.ceil(height)
    sourceSize.width: isLight ? 256 : Math.ceil(width)
}
