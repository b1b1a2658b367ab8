import QtQuick
import Jokenpo

// Says that a seat's move is in, and nothing about which move it is.
Rectangle {
    id: seal

    required property corner player
    required property real unit

    border.color: player.isBot ? Theme.colors.border : player.color
    border.width: player.isBot ? 1 : 2
    color: Theme.colors.raised
    height: row.height + 12 * unit
    radius: 10
    visible: player.isSealed
    width: row.width + 20 * unit

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 5 * seal.unit

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            height: width
            name: "seal"
            width: 20 * seal.unit
        }

        Label {
            Accessible.name: `${seal.player.name}: ${text}`
            color: seal.player.isBot ? Theme.colors.muted : Theme.colors.text
            font.bold: !seal.player.isBot
            fontSizeMode: Text.FixedSize
            horizontalAlignment: Text.AlignLeft
            size: (seal.player.isBot ? 12 : 17) * seal.unit
            text: seal.player.isBot ? qsTr("Next move\nsealed") : qsTr("Ready")
        }
    }
}
