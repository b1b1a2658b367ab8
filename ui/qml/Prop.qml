import QtQuick
import Jokenpo

// A picture used in an Act. Its position and size are in hand units (see Stance.qml).
Picture {
    required property Act act
    required property point at
    property real size: 100

    height: width
    visible: opacity > 0 && scale > 0
    width: size * act.unit
    x: at.x * act.unit - width / 2
    y: at.y * act.unit - height / 2
}
