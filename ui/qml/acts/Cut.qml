import QtQuick
import Jokenpo

// Scissors cut paper: two snips, and scraps flutter down.
Act {
    id: root

    loser: Stance {
        advance: -10 * root.ease(0.35, 0.6)
        grip: 0.45 * root.ease(0.4, 0.9)
        tilt: 5 * root.shake(0.3, 0.9, 3) - 7 * root.ease(0.4, 0.9)
    }
    winner: Stance {
        advance: 105 * (root.ease(0.05, 0.28) - root.ease(0.68, 1))
        grip: root.pulse(0.2, 0.33, 0.45) + root.pulse(0.45, 0.58, 0.75)
        lift: -16 * (root.ease(0.05, 0.28) - root.ease(0.68, 1))
    }

    Rectangle {
        antialiasing: true
        color: Theme.colors.text
        height: 4 * root.unit
        opacity: 1 - root.span(0.55, 0.8)
        radius: height / 2
        rotation: 68
        transformOrigin: Item.Left
        width: 150 * root.ease(0.28, 0.42) * root.unit
        x: 48 * root.unit
        y: -68 * root.unit
    }

    Bits {
        act: root
        at: Qt.point(72, -4)
        colors: ["#dcecfb", "#5bb8f0", "#9ccdf0"]
        size: 16
        start: 0.32
    }
}
