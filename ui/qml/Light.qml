import QtQuick

// A glow or rays, centred on its parent. Light is slow to render and has no sharp edges, so it is
// rendered small, and only once it is shown.
Image {
    required property string name

    anchors.centerIn: parent
    height: width
    source: visible ? `qrc:/art/${name}.svg` : ""
    sourceSize.height: 256
    sourceSize.width: 256
}
