pragma ComponentBehavior: Bound

import QtQuick
import Jokenpo

// The bet's count, over a cell for each throw. Right guesses in a row join up.
Item {
    id: track

    required property betBoard board
    required property real unit
    // Progress of the animation in which the latest cell fills, from 0 to 1.
    required property real arrival
    required property bool isFinished

    // Every reading of `board` copies it, so what all the cells need is read once.
    readonly property string marks: board.track
    readonly property int played: board.throws
    readonly property int decidingThrow: board.decidingThrow

    readonly property int cells: marks.length
    readonly property int columns: width / cells >= 18 * unit ? cells : cells / 2
    readonly property real pitch: width / Math.max(1, columns)
    readonly property real gap: Math.round(4 * unit)
    readonly property real cellHeight: Math.round(Math.min(pitch - gap, 27 * unit))

    height: count.height + (columns < cells ? 2 : 1) * (cellHeight + gap)

    Label {
        id: count

        font.bold: true
        height: Math.round(Math.max(28 * track.unit, 1.6 * Theme.smallestArenaText))
        horizontalAlignment: Text.AlignLeft
        objectName: "betCount"
        size: 18 * track.unit
        text: track.board.count
        // The ending says it in large letters.
        visible: !track.isFinished
        width: Math.min(implicitWidth, track.width)
    }

    Label {
        anchors.right: parent.right
        color: Theme.colors.muted
        height: count.height
        horizontalAlignment: Text.AlignRight
        objectName: "standing"
        size: 14 * track.unit
        text: track.board.note
        visible: text !== ""
        width: Math.min(implicitWidth, track.width - count.width - 12 * track.unit)
    }

    Repeater {
        model: track.cells

        Rectangle {
            id: cell

            required property int index
            readonly property bool isPlayed: index < track.played
            readonly property bool isGuessed: track.marks.charAt(index) === "+"
            readonly property bool isDeciding: index === track.decidingThrow
            readonly property bool joinsNext: isGuessed && (index + 1) % track.columns > 0 && track.marks.charAt(index + 1) === "+"

            border.color: isDeciding ? Theme.colors.gold : Theme.colors.muted
            border.width: isDeciding ? 3 : index === track.played ? 1.5 : 0
            color: isGuessed ? Theme.colors.guessed : Theme.colors.border
            height: track.cellHeight
            objectName: isGuessed ? "guessedCell" : "cell"
            opacity: isPlayed ? 1 : index === track.played ? 0.6 : 0.35
            radius: Math.round(0.26 * height)
            scale: index === track.played - 1 ? 1 + (isGuessed ? 0.8 : 0.25) * Math.sin(Math.PI * track.arrival) : 1
            width: Math.round(track.pitch - track.gap)
            x: Math.round(index % track.columns * track.pitch + track.gap / 2)
            y: count.height + track.gap + Math.floor(index / track.columns) * (height + track.gap)
            z: index === track.played - 1 ? 1 : 0

            // Made only once the cell is played, so that the window opens sooner.
            Repeater {
                model: cell.isPlayed ? 1 : 0

                Item {
                    height: cell.height
                    width: cell.width

                    Rectangle {
                        color: Theme.colors.guessed
                        height: cell.height
                        visible: cell.joinsNext && !cell.isDeciding && cell.index + 1 !== track.decidingThrow
                        width: track.gap + 2 * cell.radius
x: cell.width - cell.radius
                    }

                    // A wrong guess has a dot, so that colour is not the only sign of a played throw.
                    Rectangle {
                        anchors.centerIn: parent
                        color: Theme.colors.muted
                        height: width
                        radius: width / 2
                        visible: !cell.isGuessed
                        width: Math.round(0.2 * cell.height)
                    }

                    Picture {
                        anchors.centerIn: parent
                        height: width
                        name: "tick"
                        width: cell.isGuessed ? Math.round(0.7 * cell.height) : 0
                    }
                }
            }
        }
    }
}
