import QtQuick
import Jokenpo

// The two arms. They pump their fists, open their hands, and play the round's animation (an Act).
// Against a bot that guesses, its cards lie between them.
Item {
    id: duel

    required property ArenaFeed feed
    readonly property real unit: Math.max(0.1, Math.min(width / (640 + 1.7 * gap), height / 215))
    // How far each hand stands back to make room for the cards, in hand units (see Stance.qml).
    readonly property real gap: feed.scene.cards.areInPlay ? 85 : 0
    // Distance from the centre to each palm.
    readonly property real reach: 140 + gap
    // The winner crosses both gaps to strike.
    readonly property real lunge: act && feed.scene.roundOutcome !== 0 ? 2 * gap * (act.ease(0.05, 0.33) - act.ease(0.65, 1)) : 0
    readonly property bool twoWins: feed.scene.roundOutcome > 0
    readonly property Act act: acts.item as Act

    // Each clock runs from 0 to 1 once a round. 1 is the final pose, so with animations off both
    // simply stay at 1.
    property real pumpClock: 1
    property real actClock: 1
    readonly property bool isAtRest: actClock === 1 && cards.t === 1

    readonly property real pump: Math.abs(Math.sin(2 * Math.PI * pumpClock)) * (pumpClock < 1 ? 1 : 0)
    readonly property real openness: feed.scene.handsOpen ? Math.min(1, 0.5 + 4 * actClock) : 0

    function stanceOf(wins: bool): Stance {
        if (!act)
            return atEase;
        return wins ? act.winner : act.loser;
    }

    function partAt(x: real, y: real): string {
        const across = (x - centre.x) / unit;
        if (Math.abs(y - centre.y) > 85 * unit || Math.abs(across) > reach + 110)
            return "";
        if (Math.abs(across) < gap)
            return "card";
        if (Math.abs(across) < reach - 110)
            return "";
        return across < 0 ? "one" : "two";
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

    NumberAnimation {
        id: flipping

        duration: 700
        from: 0
        property: "t"
        target: cards
        to: 1
    }

    Connections {
        function onHandsOpened(): void {
            pumping.complete();
            acting.complete();
            flipping.complete();
            if (!duel.feed.scene.isAnimated)
                return;
            acting.restart();
            if (cards.visible)
                flipping.restart();
        }

        function onThrowStarted(): void {
            acting.complete();
            flipping.complete();
            pumping.restart();
        }

        target: duel.feed
    }

    Item {
        id: centre

        // A long run of right guesses shakes the table.
        x: Math.round(duel.width / 2 + 3 * Math.max(0, cards.heat - 2) * cards.shake(0.28, 0.7, 3) * duel.unit)
        y: Math.round(duel.height * 0.56)

        Rectangle {
            // It fades in: if it grew, the software renderer would leave seams in it.
            readonly property real presence: 1 - Math.pow(1 - duel.actClock, 4)

            color: duel.twoWins ? duel.feed.scene.two.color : duel.feed.scene.one.color
            height: width
            opacity: 0.16 * presence
            radius: width / 2
            visible: duel.feed.scene.roundOutcome !== 0 && !duel.feed.scene.bet.isOn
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
                x: -Math.round((duel.reach - (duel.twoWins ? 0 : duel.lunge)) * duel.unit)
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
                x: -Math.round((duel.reach - (duel.twoWins ? duel.lunge : 0)) * duel.unit)
            }
        }

        // Acts are written with the winner on the left, so they are mirrored when seat two wins.
        Acts {
            id: acts

            clock: duel.actClock
            name: duel.feed.scene.act
            unit: duel.unit
            x: -duel.feed.scene.roundOutcome * duel.gap * duel.unit
            z: 2

            transform: Scale {
                xScale: duel.twoWins ? -1 : 1
            }
        }

        GuessCards {
            id: cards

            cards: duel.feed.scene.cards
            isPumping: duel.feed.scene.isPumping
            pumpClock: duel.pumpClock
            unit: duel.unit
            visible: duel.feed.scene.cards.areInPlay
            y: -Math.round(8 * duel.unit)
            z: 3
        }
    }
}
