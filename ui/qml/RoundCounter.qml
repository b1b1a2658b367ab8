import QtQuick
import Jokenpo

// Which round it is, how far the match has come, and whether it is assisted.
Column {
    id: counter

    required property scene scene
    required property real unit

    spacing: 2 * unit

    Label {
        objectName: "roundCounter"
        size: 16 * counter.unit
        text: counter.scene.roundCounter
        width: parent.width
    }

    ProgressLine {
        anchors.horizontalCenter: parent.horizontalCenter
        height: 4 * counter.unit
        progress: counter.scene.progress
        width: parent.width * 0.7
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.colors.muted
        objectName: "standing"
        size: 14 * counter.unit
        text: counter.scene.standing
        visible: text !== ""
        width: Math.round(1.5 * parent.width)
    }
}
