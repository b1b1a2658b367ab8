import QtQuick
import Jokenpo

// The bot's guess, which flips as the hands open, and its next guess, which is then dealt face down.
// The origin is the middle of the table, and distances are in hand units (see Stance.qml).
Act {
    id: table

    required property cards cards
    required property bool isPumping
    required property real pumpClock

    // How much a right guess is celebrated, from 1 to 5. It is 0 for a wrong one.
    readonly property int heat: cards.winsBet ? 5 : Math.min(5, cards.run)
    // The open card is cleared away while the fists pump.
    readonly property real clearing: isPumping ? Math.min(1, 1.7 * pumpClock) : 0
    readonly property real turn: ease(0, 0.3)
    readonly property real hop: Math.sin(Math.PI * span(0, 0.52))
    readonly property real aside: cards.hasSealedCard ? ease(0.5, 0.85) : 0
    readonly property real dealing: 1 - Math.pow(1 - span(0.5, 0.95), 3)
    // 1 while the sealed card waits behind the open one, and 0 once it has the table to itself.
    readonly property real waiting: cards.hasOpenCard ? 1 - clearing : 0
    readonly property real cardWidth: Math.round(136 * unit)
    readonly property real cardHeight: Math.round(184 * unit)

    Item {
        opacity: table.span(0.18, 0.3) * (1 - table.clearing)
        visible: table.cards.hasOpenCard && table.heat > 0
        x: openCard.x

        Light {
            name: "rays"
            opacity: table.heat < 3 ? 0 : 0.25 * (table.heat - 1)
            rotation: 50 * table.heat * (1 - Math.pow(1 - table.t, 2))
            scale: 0.7 + 0.06 * table.heat
            visible: opacity > 0
            width: 400 * table.unit
        }

        Light {
            name: "glow"
            objectName: "glow"
            opacity: 0.4 + 0.12 * table.heat
            scale: 0.72 + 0.05 * table.heat + 0.25 * table.pulse(0.2, 0.36, 0.9)
            width: 320 * table.unit
        }
    }

    Bits {
        act: table
        at: Qt.point(0, -20)
        colors: ["#9a63ff", "#ffd23f", "#f27bb4"]
        count: table.heat > 1 && !table.isPumping ? 7 * table.heat : 0
        gravity: 50
        roundness: 1
        size: 11
        speed: 170 + 36 * table.heat
        spread: 345
        start: 0.24
    }

    CardItem {
        height: table.cardHeight
        objectName: "sealedCard"
        opacity: Math.min(1, 4 * table.dealing)
        rotation: -3 + table.waiting * (13 + 50 * (1 - table.dealing)) + (table.isPumping ? 3 * Math.sin(25 * table.pumpClock) : 0)
        scale: 1 - 0.12 * table.waiting
        // The open card would cover half of the words.
        text: table.waiting > 0.5 ? "" : qsTr("My guess")
        visible: table.cards.hasSealedCard
        width: table.cardWidth
        x: Math.round(table.waiting * (48 + 150 * (1 - table.dealing)) * table.unit - width / 2)
        y: Math.round(table.waiting * (4 - 110 * (1 - table.dealing)) * table.unit - height / 2)
    }

    Item {
        id: openCard

        opacity: 1 - table.clearing
        rotation: -3 - (table.heat > 0 ? 2 : 6) * table.ease(0.3, 0.6) + (table.heat > 0 ? 0 : 9 * table.shake(0.3, 0.9, 2)) - 20 * table.clearing
        scale: 1 + (0.16 + 0.045 * table.heat) * table.hop - (table.heat > 0 ? 0 : 0.06 * table.aside)
        visible: table.cards.hasOpenCard
        x: (-30 * table.aside - 40 * table.clearing) * table.unit
        y: (70 * table.clearing * table.clearing - 12 * table.hop) * table.unit

        CardItem {
            height: table.cardHeight
            text: qsTr("My guess")
            visible: table.turn < 0.5
            width: table.cardWidth
            x: -width / 2
            y: -height / 2

            transform: Scale {
                origin.x: table.cardWidth / 2
                xScale: Math.cos(Math.PI * table.turn)
            }
        }

        CardItem {
            height: table.cardHeight
            isFaceUp: true
            isGolden: table.cards.winsBet
            move: table.cards.move
            objectName: "openCard"
            run: table.cards.run
            skinTone: table.cards.skinTone
            text: table.cards.name
            visible: table.turn >= 0.5
            width: table.cardWidth
            x: -width / 2
            y: -height / 2

            transform: Scale {
                origin.x: table.cardWidth / 2
                xScale: -Math.cos(Math.PI * table.turn)
            }
        }
    }
}
