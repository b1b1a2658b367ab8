#pragma once

#include "model/history/best_bet.h"
#include "model/history/handover_offer.h"
#include "model/history/player_memory.h"
#include "model/history/strongest_tell.h"
#include "model/isolation/run_permission.h"
#include "model/play/autoplay.h"
#include "model/play/live_match.h"
#include "model/settings/match_setup.h"
#include "model/task.h"

namespace jokenpo {

/// Owns the models of the match being played, and decides when another match starts.
class MatchController : public QObject
{
    Q_OBJECT

public:
    /// A chosen seed fixes the first match and, through it, every later one. All are then assisted,
    /// and no bot remembers anybody. A program in the first match starts only with its first round.
    MatchController(MatchSetup &setup, const Preferences &preferences, HistoryWriter &writer,
                    Isolation &isolation, std::optional<Seed> chosenSeed,
                    QObject *parent = nullptr);

    PlaySession &session() { return m_live.session; }
    Presenter &presenter() { return m_live.presenter; }
    ForecastModel &forecasts() { return m_live.forecasts; }
    Autoplay &autoplay() { return m_autoplay; }
    Isolation &isolation() { return m_isolation; }
    PlayerRecords &people() { return m_people; }
    PlayerMemory &memory() { return m_memory; }
    StrongestTell &strongestTell() { return m_strongestTell; }
    BestBet &bestBet() { return m_bestBet; }

    /// Its id in the history. Empty until it has a round.
    [[nodiscard]] QString matchId() const { return m_live.saver.matchId(); }

    /// Starts a match with the current set-up and a new seed.
    void newMatch();

    /// Like newMatch(), but two bots start playing at once, and a bot that was asked to remember
    /// the player for now still does.
    void rematch();
    /// The same, once the user has agreed that the match's programs run without isolation.
    void rematchWithoutIsolation();

    /// Call before quitting. It saves a match in progress again, in case the file has been replaced
    /// since its last round, and waits for a handover.
    void finishSaving();

    /// Goes on with a stored match, once resumeTask() has told its bots the rounds so far. Either
    /// resumed() or failed() follows, unless the task is cancelled.
    void resume(const QString &id);
    Task &resumeTask() { return m_resuming; }

    /// The latest match that was being played when its window closed, if no other window has it.
    Result<std::optional<MatchSummary>> interruptedMatch();

    /// The match stays in the history, but is not offered again.
    void declineResume(const QString &id);

    /// The bot of the next level, if the match that is shown is over and a person has won it
    /// against a built-in bot. Otherwise null.
    [[nodiscard]] const BotInfo *nextLevel() const;
    void playNextLevel();

    /// Starts a match against the Mind Reader in the bot's seat.
    void tryMindReader();
    /// Starts free play against a table bot, in its variant.
    void playAgainst(const PlayerRef &tableBot);
    /// Starts free play against a Reaction Matrix that has counted the match on the screen.
    void showMatrixLearning();

    /// Whether the set-up was changed during the match, and so waits for the next one. Another
    /// opponent does not wait, provided that the match can be resumed.
    [[nodiscard]] bool hasPendingSetup() const;
    void discardPendingSetup();

    /// What a player who was "You", and has typed a name, can take along to that name.
    [[nodiscard]] std::optional<MatchHandover> offerToKeepMatches() const
    {
        return m_handover.offer();
    }
    void acceptHandover();
    void declineHandover();

signals:
    void handoverChanged();
    void pendingSetupChanged();
    /// The match was left in the middle for another opponent. resume() goes back to it.
    void matchLeft(const QString &id);
    void resumed();
    void failed(const jokenpo::Error &error);

private:
    struct Resumption
    {
        MatchLock lock;
        MatchInfo info;
        MatchStart start;
        MatchForecasts forecasts;
    };

    static Resumption prepareToResume(HistoryStore store, const QString &id, Seed fallbackSeed,
                                      const Progress &progress);
    void finishResuming(Result<Resumption> resumption);
    void startFresh(const MatchConfig &config, bool isRematch = false);
    void start(MatchStart match, MatchForecasts forecasts);
    void requestPrograms();
    void onProgramsGranted(bool isIsolated);
    void onSetupChanged();
    [[nodiscard]] bool wantsOtherOpponent() const;
    void applyNames();
    void onSaved();
    void applyMindTiming();
    void watchForPeek();
    void applyMotion();
    Seed nextSeed();

    MatchSetup &m_setup;
    const Preferences &m_preferences;
    HistoryWriter &m_writer;
    Isolation &m_isolation;
    RunPermission m_permission{m_isolation};
    PlayerRecords m_people;
    LiveMatch m_live;
    PlayerMemory m_memory;
    HandoverOffer m_handover;
    StrongestTell m_strongestTell;
    BestBet m_bestBet;
    Autoplay m_autoplay;
    Task m_resuming;
    std::optional<Seed> m_chosenSeed;
    PerSeat<bool> m_playedUnderName;
};

} // namespace jokenpo
