#include "ui/widgets/input_guard.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace jokenpo {
namespace {

bool pressesButton(const QEvent &event)
{
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::MouseButtonPress
               || event.type() == QEvent::MouseButtonDblClick;
    const int key = static_cast<const QKeyEvent &>(event).key();
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

InputGuard::InputGuard(QWidget *group)
    : QTimer(group)
{
    setSingleShot(true);
    setInterval(std::chrono::milliseconds(500));
    group->installEventFilter(this);
    for (QAbstractButton *button : group->findChildren<QAbstractButton *>())
        button->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject *watched, QEvent *event)
{
    const bool isEarly = isActive() && pressesButton(*event);
    if (isEarly || (watched == parent() && event->type() == QEvent::ShowToParent))
        start();
    return isEarly;
}

} // namespace jokenpo
