#include "ui/window/full_screen.h"

#include "ui/theme/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace jokenpo {

FullScreen::FullScreen(QWidget *window, QAction *action)
    : QObject(window)
    , m_window(window)
    , m_action(action)
{
    window->installEventFilter(this);
    connect(action, &QAction::triggered, this, &FullScreen::setOn);
}

bool FullScreen::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::WindowStateChange) {
        m_action->setChecked(m_window->isFullScreen());
        Theme::instance().zoomToFill(m_window->isFullScreen() ? m_window->size() : QSize(0, 0));
    } else if (event->type() == QEvent::KeyPress
               && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel)) {
        setOn(false);
    }
    return false;
}

void FullScreen::setOn(bool on)
{
    m_window->setWindowState(m_window->windowState().setFlag(Qt::WindowFullScreen, on));
}

} // namespace jokenpo
