#pragma once

#include "model/play/autoplay.h"
#include "model/play/presenter.h"
#include "tournament/standings.h"

#include <QDeadlineTimer>

namespace jokenpo {

class Preferences;
class TournamentModel;

/// Plays a tournament's matches to an audience, one after another, as they become available.
class TournamentShow : public QObject
{
    Q_OBJECT

public:
    TournamentShow(const TournamentModel &tournament, const Preferences &preferences,
                   QObject *parent = nullptr);

    Presenter &presenter() { return m_presenter; }
    Autoplay &autoplay() { return m_autoplay; }

    /// Starts from the first match.
    void begin();

    /// Finishes the match on the screen or, if it is finished, moves to the next.
    void skipMatch();

    /// Does nothing while the tournament is still being played.
    void skipToPodium();

    /// Counts only the matches that the audience has seen to their end.
    [[nodiscard]] const Standings &standings() const { return m_standings; }
    [[nodiscard]] int matchNumber() const { return m_current + 1; }
    [[nodiscard]] bool isAtPodium() const { return m_isAtPodium; }

signals:
    void changed();

private:
    void rewind();
    void advance(int rounds);
    void playRounds(int count);
    void openNextMatch();
    void countUpTo(int matches);
    void applyMotion();

    const TournamentModel &m_tournament;
    const Preferences &m_preferences;
    Presenter m_presenter;
    Autoplay m_autoplay;
    Standings m_standings;
    Match m_match;
    QDeadlineTimer m_resultPause;
    int m_current = -1;
    int m_counted = 0;
    bool m_isAtPodium = false;
};

} // namespace jokenpo
