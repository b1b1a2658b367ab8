#pragma once

#include "model/autoplay.h"
#include "model/match_setup.h"
#include "model/mind.h"
#include "model/play_session.h"
#include "model/preferences.h"
#include "model/presenter.h"
#include "model/recorder.h"
#include "model/sound_cues.h"
#include "model/tournament_shelf.h"

namespace jokenpo {

/// Owns the models of play, connects them, and decides when a new match starts.
class Game : public QObject
{
    Q_OBJECT

public:
    /// A chosen seed fixes the first match and, through it, every later one. All are then assisted.
    Game(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed,
         QObject *parent = nullptr);

    Preferences &preferences() { return m_preferences; }
    MatchSetup &setup() { return m_setup; }
    PlaySession &session() { return m_session; }
    Presenter &presenter() { return m_presenter; }
    Mind &mind() { return m_mind; }
    Autoplay &autoplay() { return m_autoplay; }
    Tournament &tournament() { return m_tournament; }

    TournamentShelf &shelf() { return m_shelf; }
    SoundCues &sounds() { return m_sounds; }
    Saver &saver() { return m_saver; }

    /// Starts a match with the current set-up and a new seed.
    void newMatch();

    /// Like newMatch(), and two bots start playing at once.
    void rematch();

    /// Whether resume() could take the match: it is unfinished, and has no external bot.
    static bool canResume(const MatchSummary &summary);

    /// Goes on with a stored match. Returns what went wrong, or nothing.
    [[nodiscard]] QString resume(const QString &id);

    /// The latest match that a window was playing when it went away, if no other has taken it up.
    [[nodiscard]] std::optional<MatchSummary> interruptedMatch();

    /// It stays in the history, but is not offered again.
    void passOver(const QString &id);

    /// The next rung of the ladder, if the match on show is over and a person has won it against a
    /// built-in bot. Otherwise null.
    [[nodiscard]] const BotInfo *nextRung() const;

    /// Starts a match against nextRung().
    void climb();

    /// Whether the set-up was changed during the match, and so waits for the next one.
    [[nodiscard]] bool hasPendingSetup() const;
    void discardPendingSetup();

signals:
    void pendingSetupChanged();
    void historyUnreadable(const jokenpo::StoreError &error);

private:
    void onSetupChanged();
    void onMatchAdvanced();
    void applyMindTiming();
    void applyMotion();
    Seed nextSeed();

    Preferences m_preferences;
    MatchSetup m_setup;
    PlaySession m_session;
    Saver m_saver;
    Recorder m_recorder;
    Presenter m_presenter;
    Mind m_mind;
    Autoplay m_autoplay;
    SoundCues m_sounds;
    Tournament m_tournament;
    TournamentShelf m_shelf;
    std::optional<Seed> m_chosenSeed;
};

} // namespace jokenpo
