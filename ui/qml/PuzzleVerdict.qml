import QtQuick
import Jokenpo

// The end of a puzzle: its stars or the bot's face, the verdict, and the rule or the lesson. It
// stands in the middle, or at the top if the hands play on below it.
Act {
    id: ending

    required property ArenaFeed feed
    readonly property real wordsBottom: words.y + words.height + 18 * unit
    readonly property real pictureSize: Math.round(Math.min(110 * unit, 0.27 * height))

    function celebrate(): void {
        if (feed.scene.isAnimated)
            clock.restart();
    }

    objectName: "finish"

    Component.onCompleted: celebrate()

    NumberAnimation {
        id: clock

        duration: 2800
        from: 0
        property: "t"
        target: ending
        to: 1
    }

    Connections {
        function onBegun(): void {
            ending.celebrate();
        }

        target: ending.feed
    }

    Confetti {
        anchors.fill: parent
        t: ending.feed.scene.celebrates ? ending.t : 1
        unit: ending.unit
    }

    Column {
        id: words

        anchors.horizontalCenter: parent.horizontalCenter
        opacity: ending.span(0, 0.1)
        spacing: 3 * ending.unit
        width: parent.width - 36 * ending.unit
        y: Math.round(ending.feed.scene.isFinished ? Math.max(0, ending.height - height) / 2 : 14 * ending.unit)

        Stars {
            anchors.horizontalCenter: parent.horizontalCenter
            earned: ending.feed.scene.starsEarned
            t: ending.t
            visible: earned > 0
            width: ending.pictureSize
        }

        FaceItem {
            anchors.horizontalCenter: parent.horizontalCenter
            color: ending.feed.scene.two.headColor
            head: ending.feed.scene.two.head
            height: width
            mood: ending.feed.scene.two.mood
            visible: ending.feed.scene.starsEarned === 0
            width: ending.pictureSize
        }

        Label {
            font.bold: true
            objectName: "verdict"
            size: 32 * ending.unit
            text: ending.feed.scene.verdict
            width: parent.width
        }

        Label {
            elide: Text.ElideNone
            fontSizeMode: Text.FixedSize
            objectName: "tell"
            size: (text.includes("\n") ? 12.5 : 16) * ending.unit
            text: ending.feed.scene.tell
            width: parent.width
            wrapMode: Text.Wrap
        }

        Label {
            color: Theme.colors.muted
            elide: Text.ElideNone
            fontSizeMode: Text.FixedSize
            size: 13 * ending.unit
            text: ending.feed.scene.summary
            visible: text !== ""
            width: parent.width
            wrapMode: Text.Wrap
        }
    }
}
