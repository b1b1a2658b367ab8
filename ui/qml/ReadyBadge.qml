import QtQuick
import Jokenpo

// Shows that a person has chosen a move, without revealing which.
Rectangle {
    id: badge

    required property corner player
    required property real unit

    border.color: player.color
    border.width: 2
    color: Theme.colors.raised
    height: row.height + 12 * unit
    radius: 10
    visible: player.isReady
    width: row.width + 20 * unit

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 5 * badge.unit

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            height: width
            name: "seal"
            width: 20 * badge.unit
        }

        Label {
            font.bold: true
            fontSizeMode: Text.FixedSize
            horizontalAlignment: Text.AlignLeft
            size: 18 * badge.unit
            text: qsTr("Ready")
        }
    }
}
