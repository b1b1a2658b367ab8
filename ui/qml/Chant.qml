pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// "Jo-ken-pô!", a syllable at a time, as the fists pump.
Row {
    id: chant

    // Runs from 0 to 1 while the fists pump.
    required property real clock
    required property real unit

    objectName: "chant"

    Repeater {
        model: chant.visible ? ["Jo-", "ken-", "pô!"] : []

        Label {
            required property int index
            required property string modelData
            readonly property real age: 3 * chant.clock - index

            color: Theme.colors.seat1
            font.bold: true
            fontSizeMode: Text.FixedSize
            opacity: age >= 0 ? 1 : 0
            size: 29 * chant.unit
            text: modelData
            y: -Math.round(9 * chant.unit * Math.max(0, 1 - 1.5 * age))
        }
    }
}
