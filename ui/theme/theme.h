#pragma once

#include "theme/colors.h"

#include <QFont>

class QJSEngine;
class QQmlEngine;

namespace jokenpo {

/// The application's look. Like the palette that it sets, there is one for the whole application.
class Theme : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(jokenpo::Colors colors READ colors NOTIFY changed)

public:
    /// Needs a QApplication, which owns it.
    static Theme &instance();
    static Theme *create(QQmlEngine *qmlEngine, QJSEngine *jsEngine);

    [[nodiscard]] const Colors &colors() const { return m_colors; }

    /// Whether the desktop's own palette, which the theme replaces, was a dark one.
    [[nodiscard]] bool desktopPaletteIsDark() const { return m_desktopPaletteIsDark; }

    void setDark(bool dark);

signals:
    void changed();

private:
    explicit Theme(QObject *parent);

    Colors m_colors;
    bool m_desktopPaletteIsDark;
};

inline const Colors &colors()
{
    return Theme::instance().colors();
}

/// `font` at `factor` times its size.
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace jokenpo
