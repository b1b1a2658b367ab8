pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// Rock crushes lizard: it lands from above and leaves the lizard flat and seeing stars.
Act {
    id: root

    loser: Stance {
        flatten: 0.7 * root.ease(0.38, 0.46) - 0.32 * root.ease(0.62, 0.85)
        lift: -24 * root.ease(0.38, 0.46)
    }
    winner: Stance {
        advance: 235 * (root.ease(0, 0.32) - root.ease(0.62, 1))
        lift: 80 * root.pulse(0, 0.26, 0.45) + 26 * root.pulse(0.26, 0.45, 0.7) + 45 * root.pulse(0.55, 0.75, 1)
    }

    Bits {
        act: root
        at: Qt.point(100, 36)
        colors: ["#b9a58c", "#d9cbb6"]
        gravity: 0
        roundness: 1
        scatter: 50
        size: 20
        speed: 70
        spread: 220
        start: 0.43
    }

    Repeater {
        model: 3

        Prop {
            required property int index
            readonly property real turn: 2 * Math.PI * (root.t + index / 3 + 0.1)

            act: root
            at: Qt.point(100 + 42 * Math.cos(turn), -42 + 10 * Math.sin(turn))
            name: "star"
            scale: root.ease(0.6, 0.8)
            size: 22
        }
    }
}
