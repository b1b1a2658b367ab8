import QtQuick
import Jokenpo

// The end of a bet: the bot's face over who won, its count, and how often dice give that many.
Act {
    id: finish

    required property scene scene
    readonly property bool personHasWon: scene.bet.personHasWon
    readonly property real entrance: span(0, 0.14)
    // Overshoots 1 and settles on it.
    readonly property real bounce: 1 + 2.7 * Math.pow(entrance - 1, 3) + 1.7 * Math.pow(entrance - 1, 2)

    objectName: "finish"

    NumberAnimation {
        duration: 2600
        from: 0
        property: "t"
        running: finish.scene.isAnimated
        target: finish
        to: 1
    }

    Confetti {
        anchors.fill: parent
        t: finish.personHasWon ? finish.t : 1
        unit: finish.unit
    }

    Item {
        id: portrait

        anchors.horizontalCenter: parent.horizontalCenter
        height: width
        width: Math.round(Math.max(0, Math.min(150 * finish.unit, finish.height - words.height - 18 * finish.unit)))
        y: Math.round((finish.height - height - words.height) / 2)

        Light {
            name: finish.personHasWon ? "rays" : "glow"
            opacity: (finish.personHasWon ? 1 : 0.6) * finish.entrance
            rotation: finish.personHasWon ? 60 * (1 - Math.pow(1 - finish.t, 2)) : 0
            width: Math.round(1.5 * portrait.width)
        }

        FaceItem {
            color: finish.scene.two.headColor
            head: finish.scene.two.head
            height: portrait.height
            mood: finish.scene.two.mood
            objectName: "resultFace"
            // The winner bobs with laughter, and the loser shakes its head.
            rotation: (finish.personHasWon ? 11 : 5) * finish.shake(0.1, 0.6, 3)
            scale: finish.bounce
            width: portrait.width
            y: finish.personHasWon ? 0 : -14 * finish.unit * Math.abs(finish.shake(0.1, 0.6, 2))
        }
    }

    Column {
        id: words

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: portrait.bottom
        opacity: finish.entrance
        spacing: 3 * finish.unit
        width: parent.width - 32 * finish.unit

        Label {
            color: finish.personHasWon ? Theme.colors.good : Theme.colors.guessedText
            font.bold: true
            objectName: "verdict"
            size: 20 * finish.unit
            text: finish.scene.verdict
            topPadding: 6 * finish.unit
            width: parent.width
        }

        Label {
            font.bold: true
            objectName: "betResult"
            scale: finish.bounce
            size: 40 * finish.unit
            text: finish.scene.bet.result
            width: parent.width
        }

        Label {
            fontSizeMode: Text.FixedSize
            objectName: "betOdds"
            size: 15 * finish.unit
            text: finish.scene.bet.odds
            width: parent.width
            wrapMode: Text.Wrap
        }

        Label {
            color: Theme.colors.muted
            font.bold: true
            objectName: "betRecord"
            size: 15 * finish.unit
            text: finish.scene.bet.record
            visible: text !== ""
            width: parent.width
        }
    }
}
