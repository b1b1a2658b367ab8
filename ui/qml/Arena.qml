pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The root of the arena: scores, hands and captions. It only draws what `feed` provides, and has no
// game logic.
BackdropItem {
    id: arena

    required property ArenaFeed feed
    // Scale factor that makes text and spacing grow with the arena.
    readonly property real unit: Math.min(width / 760, height / 440)
    readonly property real margin: Math.round(20 * unit)
    // Runs from 0 to 1 after the hands open, while the points, faces and bubble react.
    property real arrival: 1
    // Where the words of the end-of-match screen begin, while it is shown.
    property real verdictTop: 0

    NumberAnimation {
        id: arrive

        duration: arena.feed.actTime
        from: 0
        property: "arrival"
        target: arena
        to: 1
    }

    Connections {
        function onHandsOpened(): void {
            if (arena.feed.scene.isAnimated)
                arrive.restart();
        }

        target: arena.feed
    }

    Duel {
        id: duel

        anchors.bottom: banner.top
        anchors.bottomMargin: -10 * arena.unit
        anchors.top: scoreOne.bottom
        anchors.topMargin: -12 * arena.unit
        feed: arena.feed
        visible: !arena.feed.scene.isFinished
        width: parent.width
    }

    ScoreCorner {
        id: scoreOne

        arrival: arena.arrival
        isLeft: true
        player: arena.feed.scene.one
        unit: arena.unit
        width: Math.round((arena.width - counter.width) / 2) - arena.margin
        x: arena.margin
        y: Math.round(14 * arena.unit)
    }

    ScoreCorner {
        id: scoreTwo

        arrival: arena.arrival
        isLeft: false
        player: arena.feed.scene.two
        unit: arena.unit
        width: scoreOne.width
        x: arena.width - arena.margin - width
        y: scoreOne.y
    }

    RoundCounter {
        id: counter

        anchors.horizontalCenter: parent.horizontalCenter
        scene: arena.feed.scene
        unit: arena.unit
        // Whole pixels, so that its centred text is drawn the same after every change.
        width: Math.max(12 * Theme.smallestArenaText, Math.round(160 * arena.unit))
        y: 11 * arena.unit
    }

    Bubble {
        // The room between the two scores.
        readonly property real from: scoreOne.x + scoreOne.reach + 22 * arena.unit
        readonly property real to: scoreTwo.x + scoreTwo.width - scoreTwo.reach - 22 * arena.unit

        arrival: arena.arrival
        hasRoom: !arena.feed.scene.isFinished || y + height <= arena.verdictTop
        maxWidth: to - from
        skinTone: speech.isFromLeft ? arena.feed.scene.two.skinTone : arena.feed.scene.one.skinTone
        speech: arena.feed.scene.speech
        unit: arena.unit
        x: Math.round(speech.isFromLeft ? from : to - width)
        y: Math.round(Math.max(47 * arena.unit, counter.y + counter.height + 4 * arena.unit))
        z: 1
    }

    Chant {
        anchors.centerIn: banner
        clock: duel.pumpClock
        unit: arena.unit
        visible: arena.feed.scene.isPumping
    }

    Column {
        id: banner

        anchors.bottom: parent.bottom
        anchors.bottomMargin: 14 * arena.unit
        anchors.horizontalCenter: parent.horizontalCenter
        visible: !arena.feed.scene.isFinished
        width: parent.width - 2 * (readyOne.visible || readyTwo.visible ? readyOne.width : 0) - 36

        Label {
            font.bold: true
            height: 40 * arena.unit
            objectName: "headline"
            size: 29 * arena.unit
            text: arena.feed.scene.headline
            width: parent.width
        }

        Label {
            color: Theme.colors.muted
            height: Math.max(24 * arena.unit, 1.4 * Theme.smallestArenaText)
            objectName: "caption"
            size: 16 * arena.unit
            text: arena.feed.scene.caption
            width: parent.width
        }
    }

    ReadyBadge {
        id: readyOne

        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: 12
        player: arena.feed.scene.one
        unit: arena.unit
    }

    ReadyBadge {
        id: readyTwo

        anchors.bottom: parent.bottom
        anchors.margins: 12
        anchors.right: parent.right
        player: arena.feed.scene.two
        unit: arena.unit
    }

    // A Repeater stands in for a Loader, which in Qt 6.4 silently fails to create a bound
    // component.
    Repeater {
        model: arena.feed.scene.isFinished ? 1 : 0

        Finish {
            height: arena.height
            scene: arena.feed.scene
            unit: arena.unit
            width: arena.width

            Component.onCompleted: arena.verdictTop = wordsTop
            onWordsTopChanged: arena.verdictTop = wordsTop
        }
    }
}
