pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// A burst of particles (scraps, sparks or bubbles) in an Act. They are plain items, because the
// software renderer cannot draw Qt Quick particles. Distances are in hand units (see Stance.qml).
Repeater {
    id: bits

    required property Act act
    required property point at
    required property real start
    required property var colors
    property int count: 14
    property real size: 9
    // 1 for discs, 0 for sharp scraps.
    property real roundness: 0
    // Direction of the burst, in degrees clockwise from the right.
    property real heading: -90
    property real spread: 200
    property real speed: 110
    property real gravity: 120
    // Radius of the area in which the particles start.
    property real scatter: 0
    readonly property real age: act.span(start, 1)

    // A pseudo-random number from 0 to 1 that depends only on the particle's `index` and on
    // `trait`.
    function noise(index: int, trait: int): real {
        return Math.abs(Math.sin(index * 12.9898 + trait * 78.233) * 43758.5453) % 1;
    }

    model: age > 0 && age < 1 ? count : 0

    Rectangle {
        required property int index
        readonly property real angle: (bits.heading + bits.spread * (index / (bits.count - 1) - 0.5)) * Math.PI / 180
        readonly property real distance: bits.speed * (0.45 + 0.55 * bits.noise(index, 1)) * Math.sqrt(bits.age)

        antialiasing: true
        color: bits.colors[index % bits.colors.length]
        height: width * (bits.roundness > 0 ? 1 : 0.6)
        opacity: Math.min(1, 3 * (1 - bits.age))
        radius: bits.roundness * height / 2
        rotation: bits.roundness > 0 ? 0 : 540 * (bits.noise(index, 2) + bits.age)
        width: bits.size * (0.6 + 0.8 * bits.noise(index, 3)) * bits.act.unit
        x: (bits.at.x + bits.scatter * (2 * bits.noise(index, 4) - 1) + Math.cos(angle) * distance) * bits.act.unit - width / 2
        y: (bits.at.y + bits.scatter * (bits.noise(index, 5) - 0.5) + Math.sin(angle) * distance + bits.gravity * bits.age * bits.age) * bits.act.unit - height / 2
    }
}
