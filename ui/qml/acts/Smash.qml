import QtQuick
import Jokenpo

// Spock smashes scissors: a chop that cracks them.
Act {
    id: root

    loser: Stance {
        advance: 6 * root.shake(0.4, 0.9, 4)
    }
    winner: Stance {
        advance: 150 * (root.ease(0.05, 0.38) - root.ease(0.58, 1))
        lift: 45 * root.pulse(0, 0.25, 0.45)
        tilt: 48 * root.pulse(0, 0.25, 0.42) - 16 * root.pulse(0.3, 0.44, 0.9)
    }

    Prop {
        act: root
        at: Qt.point(143, 0)
        name: "cracks"
        scale: root.ease(0.42, 0.55)
        size: 82
    }

    Impact {
        act: root
        at: Qt.point(100, -18)
        start: 0.39
    }

    Bits {
        act: root
        at: Qt.point(100, -12)
        colors: ["#c9d2ee", "#b59cff", "#f27bb4"]
        gravity: 70
        size: 14
        speed: 135
        spread: 330
        start: 0.4
    }
}
