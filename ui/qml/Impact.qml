import QtQuick
import Jokenpo

// The comic-book flash of a blow that lands at time `start`.
Prop {
    required property real start

    name: "burst"
    opacity: 1 - act.span(start + 0.15, start + 0.3)
    rotation: 25 * act.t
    scale: Math.sqrt(act.span(start, start + 0.12))
}
