import QtQuick
import Jokenpo

// A banner for the throw that decides a bet. It slams down once the card has flipped, and fades
// away by itself.
Act {
    id: shout

    property bool isGoodNews: false

    function play(text: string, forPerson: bool): void {
        words.text = text;
        isGoodNews = forPerson;
        clock.restart();
    }

    objectName: "shout"

    NumberAnimation {
        id: clock

        duration: 2000
        from: 0
        property: "t"
        target: shout
        to: 1
    }

    Confetti {
        anchors.fill: parent
        t: shout.isGoodNews ? shout.t : 1
        unit: shout.unit
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        antialiasing: true
        border.color: "#2a1a2e"
        border.width: 4 * shout.unit
        color: shout.isGoodNews ? "#52d3a2" : "#ffd23f"
        height: Math.round(84 * shout.unit)
        opacity: shout.span(0.2, 0.24) - shout.span(0.68, 0.78)
        radius: 20 * shout.unit
        rotation: -5 + 3 * shout.shake(0.27, 0.5, 3)
        scale: 1 + 1.6 * Math.pow(1 - shout.span(0.2, 0.27), 2)
        width: Math.round(words.width + 64 * shout.unit)
        y: Math.round(0.66 * shout.height)

        Label {
            id: words

            anchors.centerIn: parent
            color: "#2a1a2e"
            font.bold: true
            fontSizeMode: Text.FixedSize
            size: 46 * shout.unit
        }
    }
}
