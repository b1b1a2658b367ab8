#include "ui/widgets/input_guard.h"

#include "ui/widgets/parts.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace jokenpo {
namespace {

bool pressesButton(const QEvent &event)
{
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::MouseButtonPress
               || event.type() == QEvent::MouseButtonDblClick;
    const auto &press = static_cast<const QKeyEvent &>(event);
    return press.key() == Qt::Key_Space || isEnter(press);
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
