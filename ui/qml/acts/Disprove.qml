import QtQuick
import Jokenpo

// Paper disproves Spock: it presents the proof, and Spock is crossed out.
Act {
    id: root

    loser: Stance {
        advance: -12 * root.pulse(0.5, 0.6, 1)
        tilt: -8 * root.ease(0.55, 1)
    }
    winner: Stance {
        advance: 30 * root.pulse(0.05, 0.3, 0.9)
        tilt: 18 * root.pulse(0.05, 0.3, 0.9)
    }

    Prop {
        act: root
        at: Qt.point(-40 + 42 * root.ease(0.05, 0.35), -20 - 42 * root.ease(0.05, 0.35))
        name: "proof"
        rotation: -30 + 38 * root.ease(0.05, 0.4)
        scale: root.ease(0.05, 0.3)
        size: 72
    }

    Prop {
        act: root
        at: Qt.point(142, 2)
        name: "cross"
        opacity: root.span(0.38, 0.5)
        scale: 2.4 - 1.4 * root.ease(0.38, 0.55)
        size: 66
    }
}
