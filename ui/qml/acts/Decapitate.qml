import QtQuick
import Jokenpo

// Scissors decapitate lizard: one snip at the wrist, and the puppet's head pops off.
Act {
    id: root

    loser: Stance {
        sever: root.span(0.42, 0.92)
    }
    winner: Stance {
        advance: 235 * (root.ease(0.02, 0.32) - root.ease(0.5, 1))
        grip: root.pulse(0.3, 0.42, 0.7)
        lift: 30 * root.pulse(0, 0.2, 0.4) - 18 * root.pulse(0.2, 0.4, 0.9)
    }

    Impact {
        act: root
        at: Qt.point(196, 0)
        size: 70
        start: 0.4
    }

    Bits {
        act: root
        at: Qt.point(196, 0)
        colors: ["#52d3a2", "#ffd23f"]
        roundness: 1
        start: 0.42
    }
}
