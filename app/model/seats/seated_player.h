#pragma once

#include "model/play/match_start.h"

namespace jokenpo {

/// Whoever has a seat in a live match. It is asked for a move, and answers when it has one. A new
/// kind of player is a subclass, and a line in seatPlayer().
class SeatedPlayer : public QObject
{
    Q_OBJECT

public:
    /// Tells it a finished round, which uses up its answer().
    virtual void observe(Move own, Move opponent) = 0;

    /// Asks for its move in the coming round. Either it has an answer() on return, or answered() or
    /// left() follows.
    virtual void askForMove() {}
    [[nodiscard]] virtual std::optional<protocol::Answer> answer() const = 0;

    /// What it expects of its opponent in the round that it has answered.
    [[nodiscard]] virtual std::optional<Forecast> forecast() const;

    /// What a program has printed, as of its latest logChanged(). That follows requestLog(), and
    /// the program's end.
    [[nodiscard]] virtual QString log() const { return {}; }
    virtual void requestLog() {}

    /// Tells it that the match is over. If it isRunning(), left() follows.
    virtual void finish() {}
    /// Whether it can still forfeit, so that the result must wait for it.
    [[nodiscard]] virtual bool isRunning() const { return false; }

    /// Whether its moves come from a person, through enter().
    [[nodiscard]] virtual bool isLocal() const { return false; }
    virtual void enter(Move /*move*/) {}
    virtual void dropEnteredMoves() {}

    /// Whether it is a program that does nothing until start().
    [[nodiscard]] virtual bool awaitsStart() const { return false; }
    virtual void start(bool /*isIsolated*/) {}

    /// Deletes it as soon as that takes no waiting. It emits no more signals.
    virtual void dismiss();

signals:
    void named(const QString &name);
    void answered();
    void logChanged();
    /// The last signal: it has forfeited, or has quit when it was told to.
    void left(const std::optional<jokenpo::Fault> &fault);
};

/// Makes the player of a seat. It takes that seat's bot out of `match`.
SeatedPlayer *seatPlayer(MatchStart &match, Seat seat, QObject *parent);

} // namespace jokenpo
