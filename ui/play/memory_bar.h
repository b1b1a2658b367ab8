#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class PlayerMemory;

/// Says how much the bot remembers of the player, who can have it remember or forget them. It is
/// hidden where the bot has no memory.
class MemoryBar : public QFrame
{
    Q_OBJECT

public:
    explicit MemoryBar(PlayerMemory &memory, QWidget *parent);

private:
    void refresh();

    const PlayerMemory &m_memory;
    QLabel *m_status;
    QPushButton *m_remember;
    QPushButton *m_forget;
    QPushButton *m_undo;
};

} // namespace jokenpo
