import QtQuick
import Jokenpo

// Spock vaporizes rock: a beam, and the fist drifts away as motes.
Act {
    id: root

    loser: Stance {
        advance: 4 * root.shake(0.25, 0.9, 6)
        fade: 0.95 * root.pulse(0.35, 0.7, 1)
        tint: Qt.rgba(0.78, 0.68, 1, 0.8 * root.pulse(0.25, 0.5, 1))
    }
    winner: Stance {
        advance: -16 * root.pulse(0.15, 0.28, 0.9)
    }

    Rectangle {
        border.color: "#9d7bff"
        border.width: height / 4
        color: "white"
        height: (20 + 5 * root.shake(0.2, 1, 7)) * (1 - root.ease(0.6, 0.8)) * root.unit
        radius: height / 2
        width: 190 * root.ease(0.12, 0.28) * root.unit
        x: -88 * root.unit
        y: -height / 2
    }

    Bits {
        act: root
        at: Qt.point(135, 0)
        colors: ["#b59cff", "#e4dbff", "#f2a93b"]
        gravity: -50
        heading: -70
        roundness: 1
        scatter: 45
        speed: 80
        spread: 110
        start: 0.3
    }
}
