#pragma once

#include "model/play/seal.h"
#include "model/seats/seated_player.h"
#include "text/error.h"

#include <QObject>

namespace jokenpo {

/// The match being played. It resolves a round the moment both moves are in, so views that must
/// not give the result away read the Presenter instead. Nothing here reveals a sealed move.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Bots seal their first moves at once, except programs, which wait for startPrograms().
    void start(MatchStart match);
    [[nodiscard]] bool awaitsPrograms() const;
    void startPrograms(bool isIsolated);
    /// Drops the throws and rounds that wait for a program.
    void dropWaitingRounds();

    /// Locks a person's move. Does nothing unless canCommit(seat) and the move is in the variant.
    /// If an external bot has not sealed its move yet, the throw is queued and the bot is not told.
    void commit(Seat seat, Move move);

    /// Like commit(), but between two people the round then waits for reveal(), so that both can be
    /// looking when the hands open.
    void commitAndWait(Seat seat, Move move);
    [[nodiscard]] bool awaitsReveal() const;
    void reveal();

    /// Plays up to `count` rounds between two bots, as fast as external ones answer.
    void playBotRounds(int count);

    /// Drops the rounds of playBotRounds() that a slow external bot has not answered yet.
    void cancelBotRounds() { m_roundsDue = 0; }

    /// Ends free play as it stands, once any external bot has quit. Does nothing unless canEnd().
    void end();

    void rename(Seat seat, const QString &name);

    /// The person has seen the forecast for the coming round. If they throw, the match is assisted.
    void notePeek();

    /// Makes the bot anew for the coming round, which `change` must name, and seals its move again.
    void changeMemory(const MemoryChange &change);

    [[nodiscard]] const MatchConfig &config() const { return m_config; }
    [[nodiscard]] Seed seed() const { return m_seed; }
    [[nodiscard]] const Match &match() const { return m_match; }
    [[nodiscard]] const PerSeat<std::optional<Fault>> &faults() const { return m_faults; }
    [[nodiscard]] const MatchMemory &memory() const { return m_memory; }
    [[nodiscard]] bool isInProgress() const;
    [[nodiscard]] bool canEnd() const;
    [[nodiscard]] bool isAssisted() const { return m_assisted; }
    [[nodiscard]] bool hasPeeked() const { return m_hasPeeked; }
    [[nodiscard]] bool hasSealed(Seat seat) const;
    [[nodiscard]] bool canCommit(Seat seat) const;

    /// The first person who has yet to choose in this round.
    [[nodiscard]] std::optional<Seat> nextToChoose() const;

    /// Where one person plays a bot, the code of its sealed move. Otherwise empty.
    [[nodiscard]] QString sealCode() const { return m_seal ? m_seal->code() : QString(); }

    /// What a program has printed, as of the latest logChanged(), which follows requestLogs().
    [[nodiscard]] QString log(Seat seat) const { return m_seats[seat]->log(); }
    void requestLogs();

    /// The seal that the last round opened.
    [[nodiscard]] const std::optional<Seal> &openedSeal() const { return m_openedSeal; }

signals:
    void started();
    /// A round has been asked for while awaitsPrograms().
    void programsNeeded();
    /// The computer, and no bot, is at fault. The match is left as it is, and awaitsPrograms().
    void programsFailed(const jokenpo::Error &error);

    /// The match gained rounds or ended.
    void advanced();

    /// A seat has chosen, and the round waits for the other or for reveal().
    void locked();

    /// An external bot sent a forecast with its move for the round after `roundsPlayed`.
    void forecastSent(jokenpo::Seat seat, int roundsPlayed, const jokenpo::Forecast &forecast);

    /// A name, the assisted mark or hasPeeked() changed.
    void relabelled();
    void logChanged();

    void memoryChanged(const jokenpo::MemoryChange &change);

private:
    void seatPlayers(MatchStart &match);
    void seatPlayersAgain();
    void askForMoves();
    void sealForPerson(Seat bot);
    bool enter(Seat seat, Move move);
    void onAnswered(Seat seat);
    void onLeft(Seat seat, const std::optional<Fault> &fault);
    bool playReadyRounds();
    bool playRound();
    void closeAs(Match last);

    MatchConfig m_config;
    Seed m_seed = 0;
    Match m_match;
    MatchMemory m_memory;
    std::function<bool(const Match &)> m_endsEarly;
    PerSeat<SeatedPlayer *> m_seats{}; ///< Null before the first start().

    /// The match as it will end once the external bots have quit. Until then each may still
    /// forfeit, as in a tournament.
    std::optional<Match> m_closing;

    PerSeat<std::optional<Fault>> m_faults;
    std::optional<Seal> m_seal;
    std::optional<Seal> m_openedSeal;
    int m_roundsDue = 0;
    bool m_assisted = false;
    bool m_hasPeeked = false;
};

} // namespace jokenpo
