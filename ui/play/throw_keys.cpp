#include "ui/play/throw_keys.h"

#include "model/play/play_session.h"
#include "ui/keyboard/key_position.h"

#include "ui/widgets/parts.h"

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
    // A key that is let go while another window has the focus sends no release to this one.
    if (event->type() == QEvent::WindowDeactivate)
        m_heldScanCodes.clear();
    if (event->type() == QEvent::KeyRelease)
        m_heldScanCodes.remove(static_cast<QKeyEvent *>(event)->nativeScanCode());
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    if (!isForPlay(watched, press))
        return false;

    const bool isRepeat =
        m_tracksHeldKeys ? m_heldScanCodes.contains(press.nativeScanCode()) : press.isAutoRepeat();
    m_heldScanCodes << press.nativeScanCode();
    const int key = keyByPosition(press);
    if (const std::optional<Throw> wanted = throwFor(m_session.config(), key)) {
        if (!isRepeat)
            emit thrown(wanted->seat, wanted->move);
        return true;
    }
    const bool pressesButton = key == Qt::Key_Space || isEnter(press);
    return pressesButton && qobject_cast<QAbstractButton *>(watched) && isRepeat;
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

} // namespace jokenpo
