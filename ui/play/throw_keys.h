#pragma once

#include "ui/play/key_map.h"

#include <QHash>
#include <QObject>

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
    struct KeyTimes
    {
        quint64 pressed = 0;
        quint64 released = 0;
    };

    [[nodiscard]] bool isForPlay(QObject *receiver, const QKeyEvent &event) const;
    bool isRepeat(const QKeyEvent &press);

    const PlaySession &m_session;
    QWidget *m_page;
    QHash<int, KeyTimes> m_times;
};

} // namespace jokenpo
