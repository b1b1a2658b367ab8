pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The root of the arena. It only draws what `feed` provides, and has no game logic.
Rectangle {
    id: arena

    required property ArenaFeed feed
    readonly property bool isBet: feed.scene.bet.isOn
    readonly property bool isPuzzle: feed.scene.isPuzzle

    // Scale factor that makes text and spacing grow with the arena. The end of a bet is narrower,
    // as it shares the page with what gave the player away.
    readonly property real unit: isPuzzle ? Math.min(width / 490, height / (feed.scene.standing === "" ? 290 : 430)) : Math.min(width / (isBet ? (feed.scene.isFinished ? 460 : 660) : 760), height / 440)

    // Runs from 0 to 1 after the hands open, while the points, faces and bubble react.
    property real arrival: 1
    // The stage that is in use leaves the hands the room between these two.
    property real ceiling: 0
    property real floor: 0

    // What a click can hit, for ArenaView: "card", a seat's "one" or "two", or nothing.
    function partAt(x: real, y: real): string {
        return duel.visible ? duel.partAt(x - duel.x, y - duel.y) : "";
    }

    radius: 14

    gradient: Gradient {
        orientation: Gradient.Horizontal

        GradientStop {
            color: Qt.tint(Theme.colors.card, Qt.alpha(Theme.colors.seat1, 0.11))
            position: 0
        }

        GradientStop {
            color: Theme.colors.card
            position: 0.45
        }

        GradientStop {
            color: Theme.colors.card
            position: 0.55
        }

        GradientStop {
            color: Qt.tint(Theme.colors.card, Qt.alpha(Theme.colors.seat2, 0.11))
            position: 1
        }
    }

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
            if (!arena.feed.scene.isAnimated)
                return;
            arrive.restart();
            if (arena.feed.scene.bet.shout !== "")
                shout.play(arena.feed.scene.bet.shout, arena.feed.scene.bet.personHasWon);
        }

        target: arena.feed
    }

    Duel {
        id: duel

        feed: arena.feed
        height: arena.floor - arena.ceiling
        visible: !arena.feed.scene.isFinished
        width: parent.width
        y: arena.ceiling
    }

    // A Repeater stands in for a Loader, which in Qt 6.4 silently fails to create a bound
    // component.
    Repeater {
        model: arena.isBet ? 1 : 0

        BetStage {
            arrival: arena.arrival
            feed: arena.feed
            height: arena.height
            unit: arena.unit
            width: arena.width

            Component.onCompleted: {
                arena.ceiling = Qt.binding(() => ceiling);
                arena.floor = Qt.binding(() => floor);
            }
        }
    }

    Repeater {
        model: arena.isPuzzle ? 1 : 0

        PuzzleStage {
            arrival: arena.arrival
            feed: arena.feed
            height: arena.height
            unit: arena.unit
            width: arena.width

            Component.onCompleted: {
                arena.ceiling = Qt.binding(() => ceiling);
                arena.floor = Qt.binding(() => floor);
            }
        }
    }

    Repeater {
        model: arena.isBet || arena.isPuzzle ? 0 : 1

        MatchStage {
            arrival: arena.arrival
            feed: arena.feed
            height: arena.height
            unit: arena.unit
            width: arena.width

            Component.onCompleted: {
                arena.ceiling = Qt.binding(() => ceiling);
                arena.floor = Qt.binding(() => floor);
            }
        }
    }

    Chant {
        anchors.horizontalCenter: parent.horizontalCenter
        clock: duel.pumpClock
        unit: arena.unit
        visible: arena.feed.scene.isPumping && !arena.isPuzzle
        y: Math.round(arena.floor + (arena.isBet ? -12 : 4) * arena.unit)
    }

    Shout {
        id: shout

        anchors.fill: parent
        unit: arena.unit
        // Two throws later the count has moved on, and the banner would contradict it.
        visible: t < 1 && arena.isBet && !arena.feed.scene.isFinished && arena.feed.scene.bet.throws <= arena.feed.scene.bet.decidingThrow + 2
    }
}
