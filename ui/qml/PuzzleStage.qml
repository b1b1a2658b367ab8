pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// What surrounds the hands in a puzzle, where the score does not matter: the bot and its words, and
// in the end the verdict.
Item {
    id: stage

    required property ArenaFeed feed
    required property real unit
    // Progress of the animations that follow the opening of the hands, from 0 to 1.
    required property real arrival

    readonly property bool hasVerdict: feed.scene.verdict !== ""
    // Where the verdict's words end, while it is shown.
    property real verdictBottom: 0
    // The hands have the room between these two.
    readonly property real ceiling: hasVerdict ? verdictBottom : host.y + host.height - 10 * unit
    readonly property real floor: tally.visible ? tally.y : height - 6 * unit

    Host {
        id: host

        arrival: stage.arrival
        bot: stage.feed.scene.two
        heat: 0
        isWaiting: stage.feed.scene.isPumping
        visible: !stage.hasVerdict
        width: Math.round(100 * stage.unit)
        x: Math.round(Math.max(14 * stage.unit, (stage.width - 470 * stage.unit) / 2))
        y: Math.round(12 * stage.unit)
    }

    Bubble {
        arrival: 1
        hasRoom: host.visible
        maxWidth: stage.width - x - 10 * stage.unit
        skinTone: 0
        speech: stage.feed.scene.speech
        unit: 1.1 * stage.unit
        x: host.x + host.width + Math.round(18 * stage.unit)
        y: Math.round(host.y + 0.6 * host.height - height / 2)
    }

    Label {
        id: tally

        font.bold: true
        height: Math.round(48 * stage.unit)
        objectName: "answerTally"
        size: 20 * stage.unit
        text: stage.feed.scene.standing
        visible: stage.hasVerdict && text !== ""
        width: stage.width
        y: stage.height - height
    }

    Repeater {
        model: stage.hasVerdict ? 1 : 0

        PuzzleVerdict {
            feed: stage.feed
            height: stage.height
            unit: stage.unit
            width: stage.width

            Component.onCompleted: stage.verdictBottom = Qt.binding(() => wordsBottom)
        }
    }
}
