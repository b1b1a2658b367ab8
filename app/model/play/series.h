#pragma once

#include "model/play/presenter.h"

namespace jokenpo {

/// The results of the matches that the same two players have played in a row since the game
/// started. Bets are a series of their own, and count for whoever won the bet.
class Series : public QObject
{
    Q_OBJECT

public:
    struct Score
    {
        Outcome result;
        PerSeat<int> points;
    };

    explicit Series(const Presenter &presenter, QObject *parent = nullptr);

    /// The earliest first. Empty unless the players on the screen are those who played them.
    [[nodiscard]] std::span<const Score> scores() const;
    [[nodiscard]] int wins(Seat seat) const;
    /// "Matches: 2–1", or nothing until one has been played.
    [[nodiscard]] QString tally() const;

signals:
    void changed();

private:
    [[nodiscard]] bool hasSamePlayers() const;
    void addResult();

    const Presenter &m_presenter;
    MatchConfig m_config; ///< Of the latest match in `m_scores`.
    std::vector<Score> m_scores;
};

} // namespace jokenpo
