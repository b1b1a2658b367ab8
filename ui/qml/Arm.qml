import QtQuick
import Jokenpo

// A sleeve and a hand that point right. The item has no size, and its position is the middle of the
// palm.
Item {
    id: arm

    required property color color
    required property int skinTone
    required property int move
    required property Stance stance
    required property real unit
    required property real openness
    // How high the fist is raised as it pumps before the throw, from 0 to 1.
    required property real pump

    transform: [
        Rotation {
            angle: -arm.stance.tilt - 17 * arm.pump
            origin.x: -70 * arm.unit
        },
        Translate {
            x: arm.stance.advance * arm.unit
            y: -(arm.stance.lift + 24 * arm.pump) * arm.unit
        }
    ]

    HandItem {
        id: hand

        grip: arm.stance.grip
        height: Math.round(bounds.height * arm.unit)
        move: arm.move
        objectName: "hand"
        opacity: 1 - arm.stance.fade
        openness: arm.openness
        skinTone: arm.skinTone
        tint: arm.stance.tint
        width: Math.round(bounds.width * arm.unit)
        x: Math.round(bounds.x * arm.unit)
        y: Math.round(bounds.y * arm.unit)

        transform: [
            Scale {
                origin.y: -hand.y
                xScale: 1 - arm.stance.shrink + 0.15 * arm.stance.flatten
                yScale: (1 - arm.stance.shrink) * (1 - arm.stance.flatten)
            },
            Rotation {
                angle: 22 * arm.stance.sever
                origin.x: -hand.x
                origin.y: -hand.y
            },
            Translate {
                x: 26 * arm.stance.sever * arm.unit
                y: (20 * arm.stance.sever - 60 * Math.sin(Math.PI * arm.stance.sever)) * arm.unit
            }
        ]
    }

    SleeveItem {
        color: arm.color
        height: Math.round(bounds.height * arm.unit)
        width: Math.round(bounds.width * arm.unit)
        x: Math.round(bounds.x * arm.unit)
        y: Math.round(bounds.y * arm.unit)
    }
}
