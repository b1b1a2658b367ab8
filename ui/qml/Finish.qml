pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The end-of-match screen: a picture that fits the result, and the words beside it. It leaves room
// at the top for the scores, and at the bottom for the buttons.
Item {
    id: finish

    required property scene scene
    required property real unit
    readonly property real topRoom: 122 * unit
    readonly property real room: height - topRoom - Math.max(62 * Theme.zoom, 4.6 * Theme.smallestArenaText)
    // A person who played a bot is told their tell, which may arrive a moment later.
    readonly property bool hasNote: scene.one.isBot !== scene.two.isBot || scene.forfeit !== ""
    readonly property real wordsTop: words.y
    property real t: 1
    readonly property real entrance: Math.min(1, 7 * t)

    objectName: "finish"

    NumberAnimation {
        duration: finish.scene.celebrates ? 2800 : 400
        from: 0
        property: "t"
        running: finish.scene.isAnimated
        target: finish
        to: finish.scene.celebrates ? 1 : 1 / 7

        onStopped: finish.t = 1
    }

    TextMetrics {
        id: verdictSize

        font: verdict.font
        text: verdict.text
    }

    Confetti {
        anchors.fill: parent
        t: finish.scene.celebrates ? finish.t : 1
        unit: finish.unit
    }

    Emblem {
        id: emblem

        entrance: finish.entrance
        height: width
        scene: finish.scene
        t: finish.t
        width: Math.round(Math.min(finish.room - 8 * finish.unit, 210 * finish.unit))
        x: Math.round((finish.width - width - words.anchors.leftMargin - words.width) / 2)
        y: Math.round(finish.topRoom + (finish.room - height) / 2)
    }

    Column {
        id: words

        anchors.left: emblem.right
        anchors.leftMargin: 26 * finish.unit
        anchors.verticalCenter: emblem.verticalCenter
        opacity: finish.entrance
        spacing: 3 * finish.unit
        width: Math.min(finish.width - emblem.width - 70 * finish.unit, finish.hasNote ? Math.max(420, 460 * finish.unit) : Math.max(verdictSize.advanceWidth + 2, 320 * finish.unit))

        Label {
            id: verdict

            font.bold: true
            horizontalAlignment: Text.AlignLeft
            objectName: "verdict"
            size: 32 * finish.unit
            text: finish.scene.verdict
            width: parent.width
        }

        Label {
            color: Theme.colors.muted
            horizontalAlignment: Text.AlignLeft
            objectName: "lastRound"
            size: 15 * finish.unit
            text: finish.scene.headline ? qsTr("Last round: %1").arg(finish.scene.headline) : ""
            visible: finish.scene.forfeit === ""
            width: parent.width
        }

        Label {
            bottomPadding: 7 * finish.unit
            color: Theme.colors.muted
            horizontalAlignment: Text.AlignLeft
            size: 15 * finish.unit
            text: finish.scene.summary
            visible: finish.scene.forfeit === ""
            width: parent.width
        }

        Rectangle {
            color: Theme.colors.raised
            height: note.height
            radius: 10 * finish.unit
            visible: note.text !== ""
            width: parent.width

            Label {
                id: note

                elide: Text.ElideRight
                fontSizeMode: Text.FixedSize
                horizontalAlignment: Text.AlignLeft
                maximumLineCount: finish.scene.forfeit ? 8 : 4
                objectName: finish.scene.forfeit ? "forfeit" : "tell"
                padding: 9 * finish.unit
                size: 15 * finish.unit
                text: finish.scene.forfeit || finish.scene.tell
                width: parent.width
                wrapMode: Text.Wrap
            }
        }
    }
}
