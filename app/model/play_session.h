#pragma once

#include "model/match_config.h"

#include <QObject>

namespace jokenpo {

/// The match being played. It resolves a round the moment both moves are in, so views that must
/// not give the result away read the Presenter instead. Nothing here reveals a sealed move.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts afresh, with new bots that seal their first moves at once.
    void start(const MatchConfig &config, Seed seed);

    /// Locks a person's move. Does nothing unless canCommit(seat) and the move is in the variant.
    void commit(Seat seat, Move move);

    /// Plays up to `count` rounds between two bots.
    void playBotRounds(int count);

    /// Ends free play as it stands. Does nothing unless canEnd().
    void end();

    void rename(Seat seat, const QString &name);
    void markAssisted();

    [[nodiscard]] const MatchConfig &config() const { return m_config; }
    [[nodiscard]] const Match &match() const { return m_match; }
    [[nodiscard]] bool isInProgress() const;
    [[nodiscard]] bool canEnd() const;
    [[nodiscard]] bool isAssisted() const { return m_assisted; }
    [[nodiscard]] bool hasSealed(Seat seat) const { return m_sealed[seat].has_value(); }
    [[nodiscard]] bool canCommit(Seat seat) const;

    /// The first person who has yet to choose in this round.
    [[nodiscard]] std::optional<Seat> nextToChoose() const;

signals:
    void started();

    /// The match gained rounds or ended.
    void advanced();

    /// A person locked a move and the round waits for the other.
    void locked();

    /// A name or the assisted mark changed.
    void relabelled();

private:
    void sealBotMoves();
    bool resolveRound();

    MatchConfig m_config;
    Match m_match;
    PerSeat<std::optional<SeatedBot>> m_bots;
    PerSeat<std::optional<Move>> m_sealed;
    bool m_assisted = false;
};

} // namespace jokenpo
