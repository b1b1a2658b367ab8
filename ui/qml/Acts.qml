import QtQuick
import Jokenpo

// Loads the animation (an Act) for a winning and a losing move, such as "paper-rock".
Loader {
    id: acts

    required property string name
    required property real clock
    required property real unit

    readonly property var files: ({
            "scissors-paper": "Cut",
            "paper-rock": "Cover",
            "rock-scissors": "Crush",
            "rock-lizard": "Squash",
            "lizard-spock": "Poison",
            "spock-scissors": "Smash",
            "scissors-lizard": "Decapitate",
            "lizard-paper": "Eat",
            "paper-spock": "Disprove",
            "spock-rock": "Vaporize",
            "tie": "Bump"
        })

    source: name === "" ? "" : `acts/${files[name]}.qml`

    onLoaded: {
        const act = item as Act;
        act.t = Qt.binding(() => acts.clock);
        act.unit = Qt.binding(() => acts.unit);
    }
}
