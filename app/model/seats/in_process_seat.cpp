#include "model/seats/in_process_seat.h"

namespace jokenpo {

void InProcessSeat::observe(Move own, Move opponent)
{
    m_answer.reset();
    m_bot->observe(own, opponent);
}

void InProcessSeat::askForMove()
{
    m_answer = m_bot->nextMove();
    if (m_answer)
        return;
    // A broken table forfeits, but only once the match is on the screen.
    QMetaObject::invokeMethod(
        this, [this] { emit left(m_bot->status().fault); }, Qt::QueuedConnection);
}

} // namespace jokenpo
