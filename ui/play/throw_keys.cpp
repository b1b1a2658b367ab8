#include "ui/play/throw_keys.h"

#include "model/play/play_session.h"
#include "ui/keyboard/key_position.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace jokenpo {

ThrowKeys::ThrowKeys(const PlaySession &session, QWidget *page)
    : QObject(page)
    , m_session(session)
    , m_page(page)
{
    // An event filter is used because a QShortcut would not fire with Shift held, and a focused
    // combo box would use the letter to search its items.
    qApp->installEventFilter(this);
}

bool ThrowKeys::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto &keyEvent = *static_cast<QKeyEvent *>(event);
    if (!isForPlay(watched, keyEvent))
        return false;

    const int key = keyByPosition(keyEvent);
    if (event->type() == QEvent::KeyRelease) {
        m_times[key].released = keyEvent.timestamp();
        return false;
    }
    if (const std::optional<Throw> wanted = throwFor(m_session.config(), key)) {
        if (!isRepeat(keyEvent))
            emit thrown(wanted->seat, wanted->move);
        return true;
    }
    const bool pressesButton =
        key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    return pressesButton && qobject_cast<QAbstractButton *>(watched) && isRepeat(keyEvent);
}

bool ThrowKeys::isForPlay(QObject *receiver, const QKeyEvent &event) const
{
    const auto *widget = qobject_cast<QWidget *>(receiver);
    if (!widget || widget->window() != m_page->window() || !m_page->isVisible())
        return false;
    const QWidget *focus = m_page->window()->focusWidget();
    const bool isTyping = qobject_cast<const QLineEdit *>(focus)
                          || qobject_cast<const QAbstractSpinBox *>(focus)
                          || qobject_cast<const QMenuBar *>(focus);
    return !isTyping && !QApplication::activePopupWidget()
           && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier
                                              | Qt::MetaModifier);
}

bool ThrowKeys::isRepeat(const QKeyEvent &press)
{
    if (QGuiApplication::platformName() != u"xcb")
        return press.isAutoRepeat();

    KeyTimes &times = m_times[keyByPosition(press)];
    const quint64 now = press.timestamp();

    // isAutoRepeat() is unreliable on X11, where a repeat is a release and a press with the same
    // timestamp. Qt misses many repeats, and also flags some very fast real presses. So such a pair
    // counts as a repeat only if the key has been down this many ms: no keyboard repeats sooner.
    constexpr quint64 shortestRepeatDelay = 100;
    const bool followsItsRelease = now != 0 && now == times.released;
    const bool repeats =
        followsItsRelease ? now - times.pressed >= shortestRepeatDelay : press.isAutoRepeat();
    if (!repeats)
        times.pressed = now;
    return repeats;
}

} // namespace jokenpo
