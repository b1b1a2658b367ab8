import QtQuick
import Jokenpo

// A drawing in an act, placed and sized in hand units.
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
