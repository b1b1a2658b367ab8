#pragma once

#include "model/history/match_recorder.h"
#include "model/mind/forecast_model.h"
#include "model/play/autoplay.h"
#include "model/play/play_session.h"
#include "model/play/presenter.h"
#include "model/play/sound_cues.h"
#include "model/settings/match_setup.h"
#include "model/settings/preferences.h"
#include "model/tournament/saved_tournaments.h"

namespace jokenpo {

/// Owns the models of play, connects them, and decides when a new match starts.
class AppModel : public QObject
{
    Q_OBJECT

public:
    /// A chosen seed fixes the first match and, through it, every later one. All are then assisted.
    AppModel(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed,
             QObject *parent = nullptr);

    Preferences &preferences() { return m_preferences; }
    MatchSetup &setup() { return m_setup; }
    PlaySession &session() { return m_session; }
    Presenter &presenter() { return m_presenter; }
    ForecastModel &mind() { return m_mind; }
    Autoplay &autoplay() { return m_autoplay; }
    TournamentModel &tournament() { return m_tournament; }

    SavedTournaments &savedTournaments() { return m_saved; }
    SoundCues &sounds() { return m_sounds; }
    HistoryWriter &writer() { return m_writer; }

    /// Starts a match with the current set-up and a new seed.
    void newMatch();

    /// Like newMatch(), and two bots start playing at once.
    void rematch();

    /// Whether resume() could tryLock the match: it is unfinished, and has no external bot.
    static bool canResume(const MatchSummary &summary);

    /// Goes on with a stored match. Returns what went wrong, or nothing.
    [[nodiscard]] QString resume(const QString &id);

    /// The latest match that a window was playing when it went away, if no other has taken it up.
    [[nodiscard]] std::optional<MatchSummary> interruptedMatch();

    /// It stays in the history, but is not offered again.
    void declineResume(const QString &id);

    /// The next rung of the ladder, if the match on show is over and a person has won it against a
    /// built-in bot. Otherwise null.
    [[nodiscard]] const BotInfo *nextLevel() const;

    /// Starts a match against nextLevel().
    void playNextLevel();

    /// Whether the set-up was changed during the match, and so waits for the next one.
    [[nodiscard]] bool hasPendingSetup() const;
    void discardPendingSetup();

signals:
    void pendingSetupChanged();
    void historyUnreadable(const jokenpo::HistoryError &error);

private:
    void onSetupChanged();
    void onMatchAdvanced();
    void applyMindTiming();
    void applyMotion();
    Seed nextSeed();

    Preferences m_preferences;
    MatchSetup m_setup;
    PlaySession m_session;
    HistoryWriter m_writer;
    MatchRecorder m_recorder;
    Presenter m_presenter;
    ForecastModel m_mind;
    Autoplay m_autoplay;
    SoundCues m_sounds;
    TournamentModel m_tournament;
    SavedTournaments m_saved;
    std::optional<Seed> m_chosenSeed;
};

} // namespace jokenpo
