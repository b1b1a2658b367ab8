pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// What surrounds the hands in an ordinary match: the scores above them, and the captions below.
Item {
    id: stage

    required property ArenaFeed feed
    required property real unit
    // Progress of the animations that follow the opening of the hands, from 0 to 1.
    required property real arrival

    // The hands have the room between these two.
    readonly property real ceiling: scoreOne.y + scoreOne.height - 12 * unit
    readonly property real floor: banner.y + 10 * unit
    readonly property real margin: Math.round(20 * unit)
    // Where the words of the end-of-match screen begin, while it is shown.
    property real verdictTop: 0

    ScoreCorner {
        id: scoreOne

        arrival: stage.arrival
        isLeft: true
        player: stage.feed.scene.one
        unit: stage.unit
        width: Math.round((stage.width - counter.width) / 2) - stage.margin
        x: stage.margin
        y: Math.round(14 * stage.unit)
    }

    ScoreCorner {
        id: scoreTwo

        arrival: stage.arrival
        isLeft: false
        player: stage.feed.scene.two
        unit: stage.unit
        width: scoreOne.width
        x: stage.width - stage.margin - width
        y: scoreOne.y
    }

    RoundCounter {
        id: counter

        anchors.horizontalCenter: parent.horizontalCenter
        scene: stage.feed.scene
        unit: stage.unit
        // Whole pixels, so that its centred text is drawn the same after every change.
        width: Math.max(12 * Theme.smallestArenaText, Math.round(160 * stage.unit))
        y: 11 * stage.unit
    }

    Bubble {
        // The room between the two scores.
        readonly property real from: scoreOne.x + scoreOne.reach + 22 * stage.unit
        readonly property real to: scoreTwo.x + scoreTwo.width - scoreTwo.reach - 22 * stage.unit

        arrival: stage.arrival
        hasRoom: !stage.feed.scene.isFinished || y + height <= stage.verdictTop
        maxWidth: to - from
        skinTone: speech.isFromLeft ? stage.feed.scene.two.skinTone : stage.feed.scene.one.skinTone
        speech: stage.feed.scene.speech
        unit: stage.unit
        x: Math.round(speech.isFromLeft ? from : to - width)
        y: Math.round(Math.max(47 * stage.unit, counter.y + counter.height + 4 * stage.unit))
        z: 1
    }

    Column {
        id: banner

        anchors.bottom: parent.bottom
        anchors.bottomMargin: 14 * stage.unit
        anchors.horizontalCenter: parent.horizontalCenter
        visible: !stage.feed.scene.isFinished
        width: parent.width - 2 * (readyOne.visible || readyTwo.visible ? readyOne.width : 0) - 36

        Label {
            font.bold: true
            height: 40 * stage.unit
            objectName: "headline"
            size: 29 * stage.unit
            text: stage.feed.scene.headline
            width: parent.width
        }

        Label {
            color: Theme.colors.muted
            height: Math.max(24 * stage.unit, 1.4 * Theme.smallestArenaText)
            objectName: "caption"
            size: 16 * stage.unit
            text: stage.feed.scene.caption
            width: parent.width
        }
    }

    ReadyBadge {
        id: readyOne

        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: 12
        player: stage.feed.scene.one
        unit: stage.unit
    }

    ReadyBadge {
        id: readyTwo

        anchors.bottom: parent.bottom
        anchors.margins: 12
        anchors.right: parent.right
        player: stage.feed.scene.two
        unit: stage.unit
    }

    Repeater {
        model: stage.feed.scene.isFinished ? 1 : 0

        Finish {
            height: stage.height
            scene: stage.feed.scene
            unit: stage.unit
            width: stage.width

            Component.onCompleted: stage.verdictTop = wordsTop
            onWordsTopChanged: stage.verdictTop = wordsTop
        }
    }
}
