#include "model/play/external_seat.h"

#include <QThread>

namespace jokenpo {

ExternalSeat::ExternalSeat(const PlayerRef &bot, Seat seat, const SeatingOptions &options,
                           QObject *parent)
    : QObject(parent)
    , m_seat(seat)
    , m_thread(QThread::create(&ExternalSeat::run, this, bot, options))
{
    m_thread->start();
}

ExternalSeat::~ExternalSeat()
{
    m_stop.request_stop();
    m_thread->wait();
}

void ExternalSeat::observe(const Match &match)
{
    const std::scoped_lock lock(m_mutex);
    Update &update = m_updates.emplace_back(Update{.isOver = match.isOver()});
    if (std::exchange(m_roundsTold, match.roundCount()) < match.roundCount())
        update.round = match.rounds().back();
    m_hasUpdate.notify_one();
}

void ExternalSeat::stopAndDelete()
{
    blockSignals(true);
    connect(m_thread.get(), &QThread::finished, this, &QObject::deleteLater);
    m_stop.request_stop();
    if (m_thread->isFinished())
        deleteLater();
}

void ExternalSeat::run(const PlayerRef &bot, SeatingOptions options)
{
    // Signals are emitted on the object's own thread, so that none arrives after stopAndDelete().
    const auto post = [this](const auto &emitter) {
        QMetaObject::invokeMethod(this, emitter, Qt::QueuedConnection);
    };

    options.stop = m_stop.get_token();
    const std::unique_ptr<SeatedBot> process = seatBot(bot, options);
    post([this, name = process->status().name] { emit named(name); });
    while (const std::optional<protocol::Answer> answer = process->nextMove()) {
        post([this, move = *answer] { emit sealed(move); });
        const Update update = awaitUpdate();
        if (update.round)
            process->observe(update.round->moves[m_seat], update.round->moves[opponentOf(m_seat)]);
        if (update.isOver || m_stop.stop_requested()) {
            process->finish();
            break;
        }
    }
    post([this, fault = process->status().fault] { emit ended(fault); });
}

ExternalSeat::Update ExternalSeat::awaitUpdate()
{
    std::unique_lock lock(m_mutex);
    if (!m_hasUpdate.wait(lock, m_stop.get_token(), [this] { return !m_updates.empty(); }))
        return {};
    const Update update = m_updates.front();
    m_updates.pop_front();
    return update;
}

} // namespace jokenpo
