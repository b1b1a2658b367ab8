pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// A seat's name, score and streak stars.
Item {
    id: root

    required property ArenaFeed feed
    required property corner player
    required property bool isLeft
    required property real unit
    // Progress of the animation that adds a round's points, from 0 to 1.
    property real arrival: 1

    LayoutMirroring.childrenInherit: true
    LayoutMirroring.enabled: !isLeft
    height: 86 * unit

    NumberAnimation {
        id: arrive

        duration: root.feed.actTime
        from: 0
        property: "arrival"
        target: root
        to: 1
    }

    Connections {
        function onHandsOpened(): void {
            if (root.feed.scene.isAnimated)
                arrive.restart();
        }

        target: root.feed
    }

    Label {
        id: name

        color: root.player.color
        font.bold: true
        height: 26 * root.unit
        horizontalAlignment: Text.AlignLeft
        size: 18 * root.unit
        text: root.player.name
        width: parent.width
    }

    Row {
        anchors.left: parent.left
        anchors.top: name.bottom
        spacing: 5 * root.unit

        Label {
            font.bold: true
            fontSizeMode: Text.FixedSize
            height: 56 * root.unit
            scale: root.player.points === "" ? 1 : 1 + 0.25 * Math.max(0, 1 - 2.5 * root.arrival)
            size: (text.length > 5 ? 34 : 48) * root.unit
            text: root.player.score
        }

        Repeater {
            model: 2

            Picture {
                required property int index
                readonly property bool isNewest: index === root.player.stars - 1

                anchors.verticalCenter: parent?.verticalCenter
                height: width
                name: "star"
                objectName: "star"
                rotation: isNewest ? -144 * Math.pow(1 - root.arrival, 2) : 0
                scale: isNewest ? 1 + 0.7 * Math.sin(Math.PI * root.arrival) : 1
                visible: index < root.player.stars
                width: 28 * root.unit
            }
        }

        Label {
            color: text.startsWith("+") ? Theme.colors.good : Theme.colors.bad
            font.bold: true
            fontSizeMode: Text.FixedSize
            leftPadding: 14 * root.unit
            opacity: Math.min(1, 3 * (1 - root.arrival))
            rightPadding: leftPadding
            size: 20 * root.unit
            text: root.player.points
            y: (20 - 18 * root.arrival) * root.unit
        }
    }
}
