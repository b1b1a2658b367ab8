pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// What surrounds the hands in a bet: the bot and its words above them, and the track below.
Item {
    id: stage

    required property ArenaFeed feed
    required property real unit
    // Progress of the animations that follow the opening of the hands, from 0 to 1.
    required property real arrival

    // The bot and the track react only once the card has turned far enough to be seen.
    readonly property bool isCardSeen: arrival >= 0.26
    readonly property real reaction: Math.max(0, (arrival - 0.26) / 0.74)
    // The hands have the room between these two.
    readonly property real ceiling: host.y + host.height - 12 * unit
    readonly property real floor: track.y + 4 * unit

    Host {
        id: host

        // The opening line is centred. Later lines leave the face where it is.
        readonly property real wordsWidth: stage.feed.scene.bet.throws === 0 && bubble.visible ? bubble.width : 300 * stage.unit

        arrival: stage.reaction
        bot: stage.feed.scene.two
        heat: stage.feed.scene.isPumping || isWaiting ? 0 : Math.min(5, stage.feed.scene.cards.run)
        isWaiting: !stage.isCardSeen
        visible: !stage.feed.scene.isFinished
        width: Math.round(112 * stage.unit)
        x: Math.round(Math.max(16 * stage.unit, (stage.width - width - 20 * stage.unit - wordsWidth) / 2))
        y: Math.round(14 * stage.unit)
    }

    Bubble {
        id: bubble

        arrival: stage.reaction
        hasRoom: host.visible && stage.isCardSeen
        maxWidth: stage.width - host.width - 52 * stage.unit
        skinTone: 0
        speech: stage.feed.scene.speech
        unit: 1.2 * stage.unit
        x: Math.min(host.x + host.width + Math.round(20 * stage.unit), stage.width - width - Math.round(8 * stage.unit))
        y: Math.round(host.y + 0.6 * host.height - height / 2)
    }

    BetTrack {
        id: track

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Math.round(14 * stage.unit)
        arrival: stage.reaction
        board: stage.feed.scene.bet
        isFinished: stage.feed.scene.isFinished
        unit: stage.unit
        width: parent.width - 2 * x
        x: Math.round(18 * stage.unit)
    }

    Repeater {
        model: stage.feed.scene.isFinished ? 1 : 0

        BetFinish {
            height: track.y
            scene: stage.feed.scene
            unit: stage.unit
            width: stage.width
        }
    }
}
