import QtQuick
import Jokenpo

// Paper covers rock: the hand throws a sheet over the fist.
Act {
    id: root

    loser: Stance {
        lift: -8 * root.ease(0.35, 0.5)
        tilt: 6 * root.shake(0.45, 1, 3)
    }
    winner: Stance {
        advance: 190 * root.pulse(0.05, 0.45, 1)
        grip: root.pulse(0.25, 0.48, 0.85)
        lift: 62 * (root.ease(0, 0.25) - root.ease(0.6, 1))
        tilt: -16 * root.pulse(0.2, 0.48, 0.9)
    }

    Prop {
        act: root
        at: Qt.point(30 + 103 * root.ease(0.1, 0.42), -90 + 48 * root.ease(0.25, 0.5))
        name: "sheet"
        opacity: 0.93 * root.span(0.1, 0.25)
        rotation: -25 * (1 - root.ease(0.1, 0.5)) + 7 * root.shake(0.45, 1, 3)
        scale: 0.5 + 0.5 * root.ease(0.1, 0.45)
        size: 104
    }
}
