import QtQuick

// How an arm stands during an act. Distances are in hand units: a palm is about 75 across.
QtObject {
    // Toward the opponent.
    property real advance: 0
    property real lift: 0
    // In degrees, fingers up.
    property real tilt: 0
    // From the move's pose at 0 to the pose in action at 1.
    property real grip: 0
    property real flatten: 0
    property real shrink: 0
    property real fade: 0
    // From on the wrist at 0 to fallen off at 1.
    property real sever: 0
    property color tint: "transparent"
}
