import QtQuick
import Jokenpo

// A bot's speech bubble, with the hand that it had guessed. Its tail points at the speaker.
Item {
    id: bubble

    required property speech speech
    // The skin tone of the player whose move was guessed.
    required property int skinTone
    required property real unit
    required property real maxWidth
    required property bool hasRoom
    // Progress of the animation in which it pops up, from 0 to 1.
    required property real arrival
    readonly property real padding: 13 * unit
    readonly property real iconRoom: icon.visible ? icon.width + 9 * unit : 0
    readonly property real tailSize: 14 * unit
    readonly property real entrance: Math.min(1, 2.5 * arrival)

    height: Math.round(Math.max(3.67 * Theme.smallestArenaText, 62 * unit))
    objectName: "bubble"
    // Overshoots its size and settles on it.
    scale: 1 + 1.2 * Math.pow(entrance - 1, 3) + 0.8 * Math.pow(entrance - 1, 2)
    transformOrigin: speech.isFromLeft ? Item.Left : Item.Right
    visible: hasRoom && speech.headline !== ""
    width: Math.ceil(Math.min(maxWidth, Math.max(headlineSize.advanceWidth, detailSize.advanceWidth) + iconRoom + 2 * padding + 2))

    TextMetrics {
        id: headlineSize

        font: headline.font
        text: headline.text
    }

    TextMetrics {
        id: detailSize

        font: detail.font
        text: detail.text
    }

    Rectangle {
        id: tail

        antialiasing: true
        border.color: body.border.color
        border.width: body.border.width
        color: body.color
        height: width
        rotation: 45
        width: bubble.tailSize
        x: (bubble.speech.isFromLeft ? 1 : bubble.width - 1) - width / 2
        y: bubble.height * 0.42 - height / 2
    }

    Rectangle {
        id: body

        anchors.fill: parent
        border.color: Theme.colors.text
        border.width: 2
        color: Theme.colors.card
        radius: Math.round(15 * bubble.unit)
    }

    // Hides the body's outline where the tail joins it.
    Rectangle {
        anchors.alignWhenCentered: false
        anchors.centerIn: tail
        antialiasing: true
        color: body.color
        height: width
        rotation: 45
        width: tail.width - 2 * body.border.width
    }

    MoveIconItem {
        id: icon

        anchors.verticalCenter: parent.verticalCenter
        height: Math.round(46 * bubble.unit)
        move: Math.max(0, bubble.speech.guess)
        objectName: "guess"
        skinTone: bubble.skinTone
        visible: bubble.speech.guess >= 0
        width: Math.round(60 * bubble.unit)
        x: Math.round(bubble.padding - 3 * bubble.unit)
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: bubble.unit
        width: parent.width - x - bubble.padding
        x: Math.round(bubble.padding + bubble.iconRoom)

        Label {
            id: headline

            elide: Text.ElideRight
            font.bold: true
            horizontalAlignment: Text.AlignLeft
            objectName: "remark"
            size: 18 * bubble.unit
            text: bubble.speech.headline
            width: parent.width
        }

        Label {
            id: detail

            bottomPadding: bar.visible ? 2 * bubble.unit : 0
            color: Theme.colors.muted
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignLeft
            objectName: "remarkDetail"
            size: 14 * bubble.unit
            text: bubble.speech.detail
            width: parent.width
        }

        ProgressLine {
            id: bar

            height: 4 * bubble.unit
            progress: bubble.speech.progress
            width: parent.width
        }
    }
}
