#pragma once

#include "model/play/presenter.h"

namespace jokenpo {

/// The results of the matches that the same two people have played in a row since the game started.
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

    /// The earliest first. Empty unless the people on the screen are those who played them.
    [[nodiscard]] std::span<const Score> scores() const;
    [[nodiscard]] int wins(Seat seat) const;

signals:
    void changed();

private:
    [[nodiscard]] bool hasSamePeople() const;
    void addResult();

    const Presenter &m_presenter;
    Players m_players;
    std::vector<Score> m_scores;
};

} // namespace jokenpo
