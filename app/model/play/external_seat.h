#pragma once

#include "core/match.h"
#include "players/bot_factory.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>

class QThread;

namespace jokenpo {

/// An external bot in a seat of the window. It talks on a thread of its own, and asks for each move
/// as soon as the round before is known.
class ExternalSeat : public QObject
{
    Q_OBJECT

public:
    ExternalSeat(const PlayerRef &bot, Seat seat, const SeatingOptions &options, QObject *parent);
    ~ExternalSeat() override;

    /// Tells the bot the match's latest round, and to quit if the match is over.
    void observe(const Match &match);

    /// Emits no more signals, and deletes itself when the process is gone.
    void stopAndDelete();

signals:
    void named(const QString &name);
    void sealed(const jokenpo::protocol::Answer &answer);

    /// The last signal: the bot has forfeited, or has quit when it was told to.
    void ended(const std::optional<jokenpo::Fault> &fault);

private:
    struct Update
    {
        std::optional<Round> round;
        bool isOver = false;
    };

    void run(const PlayerRef &bot, SeatingOptions options);
    Update awaitUpdate();

    Seat m_seat;
    int m_roundsTold = 0;
    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_hasUpdate;
    std::deque<Update> m_updates;
    std::unique_ptr<QThread> m_thread;
};

} // namespace jokenpo
