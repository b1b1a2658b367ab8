#include "model/play/external_seat.h"

#include <QThread>

namespace jokenpo {

ExternalSeat::ExternalSeat(const BotRef &bot, const MatchRules &rules, Seat seat, Seed seed,
                           QObject *parent)
    : QObject(parent)
    , m_seat(seat)
    , m_thread(QThread::create(&ExternalSeat::converse, this, bot, rules, seed))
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
    if (std::exchange(m_roundsTold, match.roundCount()) < match.roundCount())
        m_news.round = match.rounds().back();
    m_news.isOver = match.isOver();
    m_hasNews.notify_one();
}

void ExternalSeat::retire()
{
    blockSignals(true);
    connect(m_thread.get(), &QThread::finished, this, &QObject::deleteLater);
    m_stop.request_stop();
    if (m_thread->isFinished())
        deleteLater();
}

void ExternalSeat::converse(const BotRef &bot, const MatchRules &rules, Seed seed)
{
    // Signals are emitted on the object's own thread, so that none arrives after retire().
    const auto post = [this](const auto &emitter) {
        QMetaObject::invokeMethod(this, emitter, Qt::QueuedConnection);
    };

    ExternalBot process(bot, rules, seed, {}, m_stop.get_token());
    post([this, name = process.name()] { emit named(name); });
    while (const std::optional<protocol::Answer> answer = process.nextMove()) {
        post([this, move = *answer] { emit sealed(move); });
        const News news = awaitNews();
        if (news.round)
            process.observe(news.round->moves[m_seat], news.round->moves[opponentOf(m_seat)]);
        if (news.isOver || m_stop.stop_requested()) {
            process.finish();
            return;
        }
    }
    post([this, fault = process.fault().value_or(Fault{})] { emit failed(fault); });
}

ExternalSeat::News ExternalSeat::awaitNews()
{
    std::unique_lock lock(m_mutex);
    m_hasNews.wait(lock, m_stop.get_token(), [this] { return m_news.round || m_news.isOver; });
    return std::exchange(m_news, {});
}

} // namespace jokenpo
