pragma ComponentBehavior: Bound

import QtQuick

// A challenge's three stars, in an arch. Those that were earned land one after another.
Item {
    id: stars

    required property int earned
    // The time of the celebration, from 0 to 1.
    required property real t

    height: Math.round(0.72 * width)

    Repeater {
        model: 3

        Picture {
            required property int index
            readonly property bool isEarned: index < stars.earned
            readonly property real landing: isEarned ? Math.max(0, Math.min(1, 9 * stars.t - 0.9 * index)) : 1

            height: width
            name: isEarned ? "star" : "star-outline"
            objectName: isEarned ? "earnedStar" : "missedStar"
            opacity: landing
            rotation: 14 * (index - 1)
            scale: 1 + 1.4 * Math.pow(1 - landing, 2)
            width: Math.round((index === 1 ? 0.52 : 0.42) * stars.width)
            x: Math.round((0.5 + 0.33 * (index - 1)) * stars.width - width / 2)
            y: index === 1 ? 0 : Math.round(0.3 * stars.width)
        }
    }
}
