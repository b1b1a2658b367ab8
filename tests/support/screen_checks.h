#pragma once

#include "support/window_driver.h"

// Each check returns what is wrong with the screen that is on show.
namespace jokenpo::test {

enum class Scrolling : std::uint8_t { None, Vertical };

/// The widgets that stick out of their parent, are too small for their content, or need scrolling.
QStringList misfits(QWidget &window, Scrolling allowed = Scrolling::None);
/// The texts and buttons in the arena that cover one another, or stick out of it.
QStringList arenaOverlaps(WindowDriver &driver);
/// The widgets that are not as they were after a visit to full screen.
QStringList tracesOfFullScreen(WindowDriver &driver);
/// The text that has too little contrast with the pixels around it.
QStringList faintTextIn(QWidget &window);
/// The controls that Tab misses, reaches out of order, or leaves without a focus ring or a name.
QStringList faultsOfTabbing(WindowDriver &driver);

/// While it lives, this is the desktop's font.
class SystemFont
{
public:
    SystemFont(const QString &family, int points);
    ~SystemFont();
    Q_DISABLE_COPY_MOVE(SystemFont)

private:
    static void apply(const QFont &font);

    QFont m_before = QApplication::font();
};

} // namespace jokenpo::test
