#pragma once

#include "model/history/replay.h"

namespace jokenpo {

/// Takes a replay to the few rounds in which the player whose moves are forecast was easiest to
/// read: their move was the single likeliest, and its probability was highest.
class Review : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxStops = 3;

    explicit Review(Replay &replay, QObject *parent = nullptr);

    /// Finds the stops in task(), and goes to the first. It does so again whenever the replay turns
    /// to another player or another bot.
    void start();
    void stop();
    Task &task() { return m_task; }

    [[nodiscard]] bool isActive() const { return m_isActive; }

    /// The numbers of those rounds, in order.
    [[nodiscard]] const std::vector<int> &stops() const { return m_stops; }

    /// The nearest stops on either side of the replay's position.
    [[nodiscard]] std::optional<int> previousStop() const;
    [[nodiscard]] std::optional<int> nextStop() const;

    /// "Easiest to read, 1 of 3: round 12".
    [[nodiscard]] QString caption() const;

signals:
    void changed();

private:
    void followReplay();

    Replay &m_replay;
    Task m_task;
    bool m_isActive = false;
    Seat m_subject = Seat::One;
    const BotInfo *m_asked = nullptr;
    std::vector<int> m_stops;
};

} // namespace jokenpo
