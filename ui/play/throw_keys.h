#pragma once

#include "ui/keyboard/system_keyboard.h"
#include "ui/play/key_map.h"

#include <QObject>
#include <QSet>

class QKeyEvent;

namespace jokenpo {

class PlaySession;

/// Turns key presses anywhere in a page's window into throws, unless text is being typed.
/// A held key counts once.
class ThrowKeys : public QObject
{
    Q_OBJECT

public:
    ThrowKeys(const PlaySession &session, QWidget *page);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void thrown(jokenpo::Seat seat, jokenpo::Move move);

private:
    [[nodiscard]] bool isForPlay(QObject *receiver, const QKeyEvent &event) const;

    const PlaySession &m_session;
    QWidget *m_page;
    /// Whether a repeat is told by a key that is already down, and not by its event's flag.
    bool m_tracksHeldKeys = suppressReleasesOfHeldKeys();
    QSet<quint32> m_heldScanCodes;
};

} // namespace jokenpo
