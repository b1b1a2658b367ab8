import QtQuick

// An arm's position and shape during an Act. Distances are in hand units, the coordinates of the
// hand drawing, in which a palm is about 75 across.
QtObject {
    // Distance moved toward the opponent.
    property real advance: 0
    property real lift: 0
    // Rotation in degrees. A positive value raises the fingers.
    property real tilt: 0
    // Blends the move's pose (0) into its attacking pose (1), such as scissors shut.
    property real grip: 0
    property real flatten: 0
    property real shrink: 0
    property real fade: 0
    // How far the hand has come off the wrist: 0 is attached, and 1 is fallen off.
    property real sever: 0
    // A passing effect, such as poison. Skin must be back to its own colour when the act ends.
    property color tint: "transparent"
}
