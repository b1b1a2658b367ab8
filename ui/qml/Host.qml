import QtQuick
import Jokenpo

// The face of the bot in a bet or a puzzle. It swells and glows with each right guess in a row.
Item {
    id: host

    required property corner bot
    // Right guesses in a row, up to 5.
    required property int heat
    // While this is true, it keeps the face that it had as the fists pumped.
    required property bool isWaiting
    // Progress of the animation in which it reacts to a round, from 0 to 1.
    required property real arrival

    readonly property int thinkingMood: 1
    readonly property real jump: Math.sin(Math.PI * Math.min(1, 1.4 * arrival))

    height: width

    Light {
        name: "glow"
        opacity: 0.18 * (host.heat - 1)
        visible: host.heat > 1
        width: Math.round(1.5 * host.width)
    }

    FaceItem {
        color: host.bot.headColor
        head: host.bot.head
        height: host.height
        mood: host.isWaiting ? host.thinkingMood : host.bot.mood
        objectName: "face"
        rotation: 3 * host.heat * Math.sin(3 * Math.PI * host.arrival) * (1 - host.arrival)
        scale: 1 + 0.035 * host.heat * host.jump
        width: host.width
        y: -Math.round(0.04 * host.height * host.jump)
    }
}
