pragma ComponentBehavior: Bound

import QtQuick

// Confetti fired from both bottom corners. It is driven only by the time `t`, and is gone at t = 1.
Item {
    id: confetti

    required property real t
    required property real unit
    readonly property var colors: ["#f2a93b", "#5bb8f0", "#f27bb4", "#52d3a2", "#b59cff", "#ffd23f"]

    Repeater {
        model: confetti.t < 1 ? 80 : 0

        Rectangle {
            required property int index
            readonly property real range: 0.05 + 0.7 * Math.random()
            readonly property real apex: 0.6 + 0.6 * Math.random()
            readonly property real phase: Math.random()
            readonly property real age: Math.max(0, (confetti.t - 0.2 * phase) / (1 - 0.2 * phase))
            readonly property real flight: 1 - Math.pow(1 - age, 6)
            readonly property real across: range * flight + 0.015 * Math.sin(14 * age + index)

            antialiasing: true
            color: confetti.colors[index % confetti.colors.length]
            height: 7 * confetti.unit
            opacity: Math.min(1, 5 * (1 - age))
            rotation: 360 * phase + 900 * age * (index % 3 - 1.2)
            width: 12 * confetti.unit
            x: confetti.width * (index % 2 ? across : 1 - across)
            y: confetti.height * (1.02 - apex * flight + 0.9 * age * age)
        }
    }
}
