import QtQuick
import Jokenpo

// Lizard poisons Spock: a strike, and the hand turns green and bubbles.
Act {
    id: root

    loser: Stance {
        lift: 6 * root.ease(0.5, 1)
        tilt: 8 * root.shake(0.35, 1, 4) - 8 * root.ease(0.5, 1)
        tint: Qt.rgba(0.66, 1, 0.45, 0.6 * root.pulse(0.35, 0.7, 1))
    }
    winner: Stance {
        advance: -28 * root.pulse(0, 0.18, 0.3) + 118 * root.pulse(0.18, 0.32, 0.8)
        grip: root.pulse(0.26, 0.36, 0.7)
        tilt: 14 * root.pulse(0, 0.18, 0.32)
    }

    Bits {
        act: root
        at: Qt.point(105, -10)
        colors: ["#7ed321", "#3fae49", "#b59cff"]
        gravity: -45
        roundness: 1
        scatter: 55
        size: 13
        speed: 55
        spread: 70
        start: 0.34
    }
}
