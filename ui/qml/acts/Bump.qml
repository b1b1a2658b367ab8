pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// A tie: the hands meet and bounce apart.
Act {
    id: root

    loser: winner
    winner: Stance {
        advance: 42 * root.pulse(0.05, 0.3, 0.7)
        tilt: 7 * root.shake(0.3, 1, 2)
    }

    Repeater {
        model: [-15, 3]

        Rectangle {
            required property int modelData

            color: Theme.colors.muted
            height: 8 * root.unit
            radius: height / 2
            width: 34 * root.ease(0.4, 0.7) * root.unit
            x: -width / 2
            y: modelData * root.unit
        }
    }
}
