import QtQuick
import Jokenpo

// Rock crushes scissors: a hammer blow on the blades, and sparks fly.
Act {
    id: root

    loser: Stance {
        grip: 0.45 * root.ease(0.42, 0.5)
        lift: -12 * root.pulse(0.42, 0.5, 0.9)
        tilt: -15 * root.ease(0.42, 0.5) + 7 * root.shake(0.5, 1, 3)
    }
    winner: Stance {
        advance: 185 * (root.ease(0.05, 0.4) - root.ease(0.62, 1))
        lift: 85 * root.pulse(0, 0.28, 0.46) + 42 * root.pulse(0.28, 0.46, 1)
        tilt: 24 * root.pulse(0, 0.28, 0.44) - 10 * root.pulse(0.3, 0.46, 0.8)
    }

    Impact {
        act: root
        at: Qt.point(76, -8)
        start: 0.42
    }

    Bits {
        act: root
        at: Qt.point(76, -8)
        colors: ["#ffd23f", "#f27bb4", "#9aa3c7"]
        speed: 150
        start: 0.42
    }
}
