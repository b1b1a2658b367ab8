pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The picture of a match's result: a challenge's stars, a trophy for a win, a fist bump for a draw,
// and otherwise the face of the bot that beat a person or forfeited.
Item {
    id: emblem

    required property scene scene
    // The time of the celebration, and of the picture's entrance, each from 0 to 1.
    required property real t
    required property real entrance
    // Overshoots 1 and settles on it.
    readonly property real bounce: 1 + 2.7 * Math.pow(entrance - 1, 3) + 1.7 * Math.pow(entrance - 1, 2)
    readonly property bool isDraw: scene.matchOutcome === 0
    readonly property corner bot: (scene.matchOutcome < 0) === (scene.forfeit === "") ? scene.one : scene.two

    Light {
        name: "rays"
        opacity: emblem.entrance
        rotation: 60 * (1 - Math.pow(1 - emblem.t, 2))
        visible: emblem.scene.celebrates
        width: 1.5 * emblem.width
    }

    Picture {
        anchors.fill: parent
        name: "trophy"
        objectName: "trophy"
        scale: emblem.bounce
        visible: emblem.scene.celebrates && emblem.scene.starsEarned === 0
    }

    Stars {
        earned: emblem.scene.starsEarned
        opacity: emblem.entrance
        t: emblem.t
        visible: earned > 0
        width: emblem.width
        y: Math.round(0.12 * emblem.height)
    }

    Rectangle {
        anchors.fill: parent
        color: emblem.isDraw ? Theme.colors.muted : emblem.bot.color
        opacity: 0.16 * emblem.entrance
        radius: width / 2
        visible: !emblem.scene.celebrates
    }

    FaceItem {
        anchors.centerIn: parent
        color: emblem.bot.headColor
        head: emblem.bot.head
        height: width
        mood: emblem.bot.mood
        objectName: "resultFace"
        scale: emblem.bounce
        visible: !emblem.scene.celebrates && !emblem.isDraw
        width: Math.round(0.74 * emblem.width)
    }

    Repeater {
        model: emblem.isDraw ? [-1, 1] : []

        Item {
            id: side

            required property int modelData
            readonly property corner player: modelData < 0 ? emblem.scene.one : emblem.scene.two

            x: emblem.width / 2
            y: emblem.height * 0.52

            transform: Scale {
                xScale: -side.modelData
            }

            Arm {
                color: side.player.color
                move: 0
                openness: 0
                pump: 0
                skinTone: side.player.skinTone
                unit: emblem.width / 420

                stance: Stance {
                    advance: -56 - 60 * (1 - emblem.entrance)
                }
            }
        }
    }
}
