pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// A dot for each win that a best-of match needs, filled once it is won.
Row {
    id: pips

    required property corner player
    required property real unit
    // Progress of the animation that adds a round's points, from 0 to 1.
    required property real arrival

    spacing: Math.round(4 * unit)

    Repeater {
        model: pips.player.pips

        Rectangle {
            required property int index
            readonly property bool isWon: index < pips.player.wins
            readonly property bool isNewest: index === pips.player.wins - 1 && pips.player.points !== ""

            anchors.verticalCenter: parent?.verticalCenter
            border.color: pips.player.color
            border.width: 2
            color: isWon ? pips.player.color : "transparent"
            height: width
            objectName: isWon ? "wonPip" : "openPip"
            radius: width / 2
            scale: isNewest ? 1 + 0.7 * Math.sin(Math.PI * pips.arrival) : 1
            width: Math.round((pips.player.pips > 4 ? 11 : 14) * Math.max(0.85, pips.unit))
        }
    }
}
