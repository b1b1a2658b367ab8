import QtQuick

// One of the game's SVG drawings, rendered at the size at which it is shown.
Image {
    required property string name

    fillMode: Image.PreserveAspectFit
    source: width > 0 && height > 0 ? `qrc:/art/${name}.svg` : ""
    sourceSize.height: Math.ceil(height)
    sourceSize.width: Math.ceil(width)
}
