pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// A seat's name and score, with a bot's face beside them and pips or streak stars below.
Item {
    id: root

    required property corner player
    required property bool isLeft
    required property real unit
    // Progress of the animation that adds a round's points, from 0 to 1.
    required property real arrival
    readonly property real faceRoom: face.visible ? face.width + Math.round(12 * unit) : 0
    // How far the face and the score reach in from the arena's edge.
    readonly property real reach: faceRoom + Math.max(score.width, extras.width)

    LayoutMirroring.childrenInherit: true
    LayoutMirroring.enabled: !isLeft
    height: 100 * unit

    FaceItem {
        id: face

        anchors.left: parent.left
        color: root.player.headColor
        head: root.player.head
        height: width
        mood: root.player.mood
        objectName: "face"
        visible: root.player.isBot
        width: Math.round(96 * root.unit)
        y: -Math.round(9 * root.unit * Math.sin(Math.PI * Math.min(1, 1.6 * root.arrival)))
    }

    Label {
        id: name

        anchors.left: parent.left
        anchors.leftMargin: root.faceRoom
        anchors.right: parent.right
        color: root.player.color
        font.bold: true
        height: Math.round(26 * root.unit)
        horizontalAlignment: Text.AlignLeft
        size: 18 * root.unit
        text: root.player.name
    }

    Label {
        id: score

        anchors.left: name.left
        anchors.top: name.bottom
        font.bold: true
        fontSizeMode: Text.FixedSize
        height: Math.round(52 * root.unit)
        scale: root.player.points === "" ? 1 : 1 + 0.25 * Math.max(0, 1 - 2.5 * root.arrival)
        size: (text.length > 3 ? 28 : 46) * root.unit
        text: root.player.score
    }

    Row {
        id: extras

        anchors.left: name.left
        anchors.top: score.bottom

        Pips {
            arrival: root.arrival
            player: root.player
            unit: root.unit
        }

        Repeater {
            model: root.player.stars

            Picture {
                required property int index
                readonly property bool isNewest: index === root.player.stars - 1

                height: width
                name: "star"
                objectName: "star"
                rotation: isNewest ? -144 * Math.pow(1 - root.arrival, 2) : 0
                scale: isNewest ? 1 + 0.7 * Math.sin(Math.PI * root.arrival) : 1
                width: 26 * root.unit
            }
        }
    }

    Repeater {
        model: root.player.hasMatchPoint ? 1 : 0

        // On whole pixels, or the software renderer frays its edge when a hand moves near it.
        Rectangle {
            color: Theme.colors.gold
            height: 2 * Math.round((tag.height + 3 * root.unit) / 2)
            objectName: "matchPoint"
            radius: height / 2
            width: Math.round(tag.width + 16 * root.unit)
            x: root.isLeft ? 0 : root.width - width
            y: extras.y + extras.height + Math.round(9 * root.unit)

            Label {
                id: tag

                anchors.centerIn: parent
                color: "black"
                font.bold: true
                fontSizeMode: Text.FixedSize
                size: 12 * root.unit
                text: qsTr("Match point")
            }
        }
    }

    // Pips already show what a round gave.
    Label {
        anchors.left: name.left
        color: text.startsWith("+") ? Theme.colors.good : Theme.colors.bad
        font.bold: true
        fontSizeMode: Text.FixedSize
        opacity: Math.min(1, 3 * (1 - root.arrival))
        size: 18 * root.unit
        text: root.player.points
        visible: root.player.pips === 0
        y: extras.y + extras.height + (10 - 14 * root.arrival) * root.unit
    }
}
