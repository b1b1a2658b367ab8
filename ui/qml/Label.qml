import QtQuick
import Jokenpo

// One line of plain text that shrinks a little, and then elides, to fit its width. Each
// different size loads a font, which slows start-up, so reuse the sizes that are already there.
Text {
    property real size: 14

    color: Theme.colors.text
    elide: Text.ElideMiddle
    font.pixelSize: Math.max(Theme.smallestArenaText, Math.round(size))
    fontSizeMode: Text.HorizontalFit
    horizontalAlignment: Text.AlignHCenter
    minimumPixelSize: Math.max(Theme.smallestArenaText - 1, Math.round(size * 0.6))
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
