import QtQuick
import Jokenpo

// Which round it is, how far the match has come, and whether it is assisted.
Column {
    id: counter

    required property scene scene
    required property real unit

    spacing: 5 * unit

    Label {
        objectName: "roundCounter"
        size: 16 * counter.unit
        text: counter.scene.roundCounter
        width: parent.width
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.colors.hover
        height: 6 * counter.unit
        radius: height / 2
        visible: counter.scene.progress >= 0
        width: parent.width * 0.75

        Rectangle {
            color: Theme.colors.accent
            height: parent.height
            radius: height / 2
            width: parent.width * Math.max(0, counter.scene.progress)
        }
    }

    Label {
        color: Theme.colors.muted
        size: 13 * counter.unit
        text: counter.scene.standing
        width: parent.width
    }
}
