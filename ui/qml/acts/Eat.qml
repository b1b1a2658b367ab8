import QtQuick
import Jokenpo

// Lizard eats paper: three bites, each leaving less.
Act {
    id: root

    loser: Stance {
        shrink: 0.09 * (root.ease(0.24, 0.3) + root.ease(0.44, 0.5) + root.ease(0.64, 0.7))
        tilt: 5 * root.shake(0.25, 0.9, 3)
    }
    winner: Stance {
        advance: 100 * root.ease(0.02, 0.24) + 38 * root.ease(0.3, 0.64) - 138 * root.ease(0.72, 1)
        grip: root.pulse(0.17, 0.27, 0.37) + root.pulse(0.37, 0.47, 0.57) + root.pulse(0.57, 0.67, 0.85)
    }

    Bits {
        act: root
        at: Qt.point(66, 6)
        colors: ["#dcecfb", "#5bb8f0"]
        heading: 90
        scatter: 20
        speed: 60
        start: 0.27
    }
}
