#pragma once

#include "ui/theme/colors.h"

#include <QFont>

class QJSEngine;
class QQmlEngine;

namespace jokenpo {

/// The application's colours, font and zoom. It is a singleton, because the palette and the style
/// sheet that it sets are global too.
class Theme : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(jokenpo::Colors colors READ colors NOTIFY changed)
    Q_PROPERTY(double zoom READ zoom NOTIFY zoomChanged)
    Q_PROPERTY(int smallestArenaText READ smallestArenaText CONSTANT)

public:
    /// Needs a QApplication, which owns it.
    static Theme &instance();
    static Theme *create(QQmlEngine *qmlEngine, QJSEngine *jsEngine);

    [[nodiscard]] const Colors &colors() const { return m_colors; }

    /// Whether the desktop's own palette, which the theme replaces, was a dark one.
    [[nodiscard]] bool desktopPaletteIsDark() const { return m_desktopPaletteIsDark; }

    void setDark(bool dark);

    /// The skin tone of the person in a seat, which every picture of their hand uses.
    [[nodiscard]] int skinTone(Seat seat) const { return m_skinTones[seat]; }
    void setSkinTones(PerSeat<int> tones);

    /// Enlarges the application's font, and the lengths in the style sheet, so that the pages fill
    /// a window of this size. An empty size resets the zoom to 1.
    void zoomToFill(const QSize &window);
    [[nodiscard]] double zoom() const { return m_zoom; }

    /// In pixels. The arena's text grows with the arena, but is never far below the desktop's font.
    [[nodiscard]] int smallestArenaText() const;

signals:
    void changed();
    void zoomChanged();

private:
    explicit Theme(QObject *parent);

    Colors m_colors;
    PerSeat<int> m_skinTones;
    QFont m_plainFont;
    double m_zoom = 1;
    bool m_desktopPaletteIsDark;
};

inline const Colors &colors()
{
    return Theme::instance().colors();
}

/// Scales a length by the current zoom, so that it grows with the text.
inline double zoomed(double pixels)
{
    return pixels * Theme::instance().zoom();
}

/// `font` at `factor` times its size.
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// The desktop's typeface for code, at the size of `font`.
QFont fixedPitchFont(const QFont &font);

} // namespace jokenpo
