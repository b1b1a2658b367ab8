#pragma once

#include "model/play/autoplay.h"
#include "model/play/playback.h"
#include "tournament/standings.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace jokenpo {

class Preferences;
class TournamentModel;

/// The time that one match gets in a show of a fixed length.
struct ShowSlot
{
    using Duration = std::chrono::milliseconds;

    /// An audience needs this long to read two names and a result.
    static constexpr Duration shortest{4000};

    /// How many matches the slot stands for. One of them is shown, and all are counted.
    qint64 matches = 1;
    Duration playing{};
    Duration result{}; ///< How long the result then stays up.
};

/// Plays a tournament's matches to an audience, one after another, as they become available.
class TournamentShow : public QObject
{
    Q_OBJECT

public:
    TournamentShow(const TournamentModel &tournament, const Preferences &preferences,
                   QObject *parent = nullptr);

    Presenter &presenter() { return m_playback.presenter; }
    Autoplay &autoplay() { return m_autoplay; }

    /// Starts from the first match.
    void begin();

    /// Makes the whole show take at most this long, pauses apart. It then sets its own pace and, if
    /// time is short, shows only some of the matches. With 0 it shows all, at autoplay()'s speed.
    void setLength(std::chrono::minutes length);
    [[nodiscard]] bool isTimed() const { return m_length.count() > 0; }
    [[nodiscard]] ShowSlot::Duration timeLeft() const { return m_length - m_elapsed; }

    /// Moves a timed show on. While autoplay() runs, it is called with the time that really passes.
    void passTime(ShowSlot::Duration time);

    /// Finishes the match on the screen or, if it is finished, moves to the next.
    void skipMatch();

    /// Does nothing while the tournament is still being played.
    void skipToPodium();

    /// Counts a match only once the audience has seen its end, or it has been passed over.
    [[nodiscard]] const Standings &standings() const { return m_standings; }
    [[nodiscard]] int matchNumber() const { return m_current + 1; }
    [[nodiscard]] bool isAtPodium() const { return m_isAtPodium; }

signals:
    void changed();

private:
    void rewind();
    void onRoundsDue(int rounds);
    void advance(int rounds);
    void playRounds(int count);
    void openNextMatch();
    void fitSlot();
    [[nodiscard]] int leastSeenMatch() const;
    void countUpTo(int matches);
    void applyMotion();

    const TournamentModel &m_tournament;
    const Preferences &m_preferences;
    Playback m_playback;
    Autoplay m_autoplay;
    Standings m_standings;
    QDeadlineTimer m_resultPause;
    int m_current = -1;
    int m_counted = 0;
    int m_slotEnd = 0; ///< The matches before this one are counted when the current one ends.
    std::vector<int> m_appearances;

    std::chrono::minutes m_length{};
    ShowSlot m_slot;
    ShowSlot::Duration m_elapsed{};
    ShowSlot::Duration m_stageTime{}; ///< Since the current match began or, once it is over, ended.
    QElapsedTimer m_clock;
    bool m_isAtPodium = false;
};

} // namespace jokenpo
