import QtQuick
import Jokenpo

// The two arms. They pump their fists, open their hands, and play the round's animation (an Act).
Item {
    id: duel

    required property ArenaFeed feed
    readonly property real unit: Math.max(0.1, Math.min(width / 640, height / 215))
    // Distance from the centre to each palm, in hand units (see Stance.qml).
    readonly property real reach: 140
    readonly property bool twoWins: feed.scene.roundOutcome > 0
    readonly property Act act: acts.item as Act

    // Each clock runs from 0 to 1 once a round. 1 is the final pose, so with animations off both
    // simply stay at 1.
    property real pumpClock: 1
    property real actClock: 1

    readonly property real pump: Math.abs(Math.sin(2 * Math.PI * pumpClock)) * (pumpClock < 1 ? 1 : 0)
    readonly property real openness: feed.scene.handsOpen ? Math.min(1, 0.5 + 4 * actClock) : 0

    function stanceOf(wins: bool): Stance {
        if (!act)
            return atEase;
        return wins ? act.winner : act.loser;
    }

    objectName: "duel"

    Stance {
        id: atEase
    }

    NumberAnimation {
        id: pumping

        duration: duel.feed.pumpTime
        from: 0
        property: "pumpClock"
        target: duel
        to: 1
    }

    NumberAnimation {
        id: acting

        duration: duel.feed.actTime
        from: 0
        property: "actClock"
        target: duel
        to: 1
    }

    Connections {
        function onHandsOpened(): void {
            pumping.complete();
            if (duel.feed.scene.isAnimated)
                acting.restart();
            else
                acting.complete();
        }

        function onThrowStarted(): void {
            acting.complete();
            pumping.restart();
        }

        target: duel.feed
    }

    Item {
        x: Math.round(duel.width / 2)
        y: Math.round(duel.height * 0.58)

        Rectangle {
            // It fades in: if it grew, the software renderer would leave seams in it.
            readonly property real presence: 1 - Math.pow(1 - duel.actClock, 4)

            color: duel.twoWins ? duel.feed.scene.two.color : duel.feed.scene.one.color
            height: width
            opacity: 0.16 * presence
            radius: width / 2
            visible: duel.feed.scene.roundOutcome !== 0
            width: 176 * duel.unit
            x: (duel.twoWins ? 1 : -1) * (duel.reach - 14) * duel.unit - width / 2
            y: -8 * duel.unit - height / 2
        }

        Item {
            z: duel.twoWins ? 0 : 1

            Arm {
                color: duel.feed.scene.one.color
                move: duel.feed.scene.one.move
                openness: duel.openness
                pump: duel.pump
                skinTone: duel.feed.scene.one.skinTone
                stance: duel.stanceOf(!duel.twoWins)
                unit: duel.unit
                x: -Math.round(duel.reach * duel.unit)
            }
        }

        Item {
            transform: Scale {
                xScale: -1
            }

            Arm {
                color: duel.feed.scene.two.color
                move: duel.feed.scene.two.move
                openness: duel.openness
                pump: duel.pump
                skinTone: duel.feed.scene.two.skinTone
                stance: duel.stanceOf(duel.twoWins)
                unit: duel.unit
                x: -Math.round(duel.reach * duel.unit)
            }
        }

        // Acts are written with the winner on the left, so they are mirrored when seat two wins.
        Acts {
            id: acts

            clock: duel.actClock
            name: duel.feed.scene.act
            unit: duel.unit
            z: 2

            transform: Scale {
                xScale: duel.twoWins ? -1 : 1
            }
        }
    }
}
