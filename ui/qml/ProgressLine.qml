import QtQuick
import Jokenpo

// A thin progress bar. It is hidden while `progress` is negative.
Rectangle {
    id: line

    required property real progress

    color: Theme.colors.hover
    radius: height / 2
    visible: progress >= 0

    Rectangle {
        color: Theme.colors.accent
        height: line.height
        radius: line.radius
        width: line.width * Math.max(0, line.progress)
    }
}
