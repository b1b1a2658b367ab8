#pragma once

#include "model/history/match_saver.h"
#include "model/task.h"

namespace jokenpo {

/// The score to beat in the bet on the screen: the fewest right guesses in the person's other
/// finished bets of that variant. Assisted bets do not count.
class BestBet : public QObject
{
    Q_OBJECT

public:
    BestBet(const PlaySession &session, const MatchSaver &saver, HistoryWriter &writer,
            QObject *parent = nullptr);

    /// Empty if there is no such bet, or the history has not answered yet.
    [[nodiscard]] std::optional<int> before() const { return m_best; }

    /// Reads the history again. Call it when the person's matches may have changed.
    void reload();

signals:
    void changed();

private:
    const PlaySession &m_session;
    const MatchSaver &m_saver;
    HistoryWriter &m_writer;
    Task m_task;
    std::optional<int> m_best;
};

} // namespace jokenpo
