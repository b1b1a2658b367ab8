pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The end-of-match screen. It leaves room at the bottom for the rematch button.
Item {
    id: finish

    required property scene scene
    required property real unit
    readonly property real buttonRoom: 66 * Theme.zoom
    readonly property int scissors: 2
    property real t: 1
    readonly property real entrance: Math.min(1, 7 * t)
    // Overshoots 1 and settles on it.
    readonly property real bounce: 1 + 2.7 * Math.pow(entrance - 1, 3) + 1.7 * Math.pow(entrance - 1, 2)

    objectName: "finish"

    NumberAnimation {
        duration: 2800
        from: 0
        property: "t"
        running: finish.scene.isAnimated
        target: finish
        to: 1

        onStopped: finish.t = 1
    }

    Item {
        id: podium

        // Fits the height that is left above the text.
        readonly property real size: Math.min(words.y - 84 * finish.unit, 220 * finish.unit)

        x: finish.width / 2
        y: words.y - size / 2 - 4 * finish.unit

        Picture {
            anchors.centerIn: parent
            height: width
            name: "rays"
            opacity: finish.entrance
            rotation: 60 * (1 - Math.pow(1 - finish.t, 2))
            visible: finish.scene.celebrates
            width: 1.9 * podium.size
        }

        Picture {
            anchors.centerIn: parent
            height: width
            name: "trophy"
            objectName: "trophy"
            scale: finish.bounce
            visible: finish.scene.matchOutcome !== 0
            width: (finish.scene.celebrates ? 0.95 : 0.7) * podium.size
        }

        // The winner makes a V sign. After a draw the two players bump fists.
        Repeater {
            model: [-1, 1]

            Item {
                id: side

                required property int modelData
                readonly property bool isDraw: finish.scene.matchOutcome === 0
                readonly property corner player: modelData < 0 ? finish.scene.one : finish.scene.two

                visible: isDraw || finish.scene.matchOutcome === modelData

                transform: Scale {
                    xScale: -side.modelData
                }

                Arm {
                    color: side.player.color
                    move: finish.scissors
                    openness: side.isDraw ? 0 : finish.entrance
                    pump: 0
                    robot: side.player.isBot
                    unit: podium.size / 190

                    stance: Stance {
                        advance: side.isDraw ? -56 - 120 * (1 - finish.entrance) : -205
                        lift: side.isDraw ? 0 : -70 + 25 * finish.bounce
                        tilt: side.isDraw ? 0 : 38 + 8 * Math.sin(6 * Math.PI * finish.t) * (1 - finish.t)
                    }
                }
            }
        }
    }

    Column {
        id: words

        anchors.bottom: parent.bottom
        anchors.bottomMargin: finish.buttonRoom
        anchors.horizontalCenter: parent.horizontalCenter
        opacity: finish.entrance
        width: parent.width - 40

        Label {
            font.bold: true
            height: 46 * finish.unit
            objectName: "verdict"
            size: 34 * finish.unit
            text: finish.scene.verdict
            width: parent.width
        }

        Label {
            color: Theme.colors.muted
            height: 24 * finish.unit
            size: 15 * finish.unit
            text: finish.scene.summary
            visible: finish.scene.forfeit === ""
            width: parent.width
        }

        Label {
            color: Theme.colors.muted
            height: 20 * finish.unit
            objectName: "lastRound"
            size: 13 * finish.unit
            text: finish.scene.headline ? qsTr("Last round: %1").arg(finish.scene.headline) : ""
            visible: finish.scene.forfeit === ""
            width: parent.width
        }

        Label {
            elide: Text.ElideRight
            fontSizeMode: Text.FixedSize
            maximumLineCount: 4
            objectName: "forfeit"
            size: 15 * finish.unit
            text: finish.scene.forfeit
            visible: text !== ""
            width: parent.width
            wrapMode: Text.Wrap
        }
    }

    Confetti {
        anchors.fill: parent
        t: finish.scene.celebrates ? finish.t : 1
        unit: finish.unit
    }
}
