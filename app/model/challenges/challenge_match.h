#pragma once

#include "challenges/challenge_run.h"
#include "model/challenges/challenge_progress.h"
#include "model/play/live_match.h"

namespace jokenpo {

/// A challenge that is played by hand. It has a session of its own, so the Play page's match waits
/// untouched. Every step is stored as it is taken.
class ChallengeMatch : public QObject
{
    Q_OBJECT

public:
    ChallengeMatch(ChallengeProgress &progress, HistoryWriter &writer, PlayerRecords &people,
                   QObject *parent = nullptr);

    PlaySession &session() { return m_live.session; }
    Presenter &presenter() { return m_live.presenter; }
    [[nodiscard]] const Presenter &presenter() const { return m_live.presenter; }
    ForecastModel &forecasts() { return m_live.forecasts; }

    /// Goes on from the attempt's last step, if it has any.
    void open(ChallengeId id, const Attempt &attempt);

    [[nodiscard]] const Attempt &attempt() const { return m_attempt; }
    [[nodiscard]] const ChallengeRun &run() const { return m_run; }
    [[nodiscard]] const Challenge &challenge() const { return m_run.challenge(); }
    [[nodiscard]] MatchConfig config() const;

    /// As ChallengeRun::stars(), for the rounds that have been shown.
    [[nodiscard]] int stars() const { return m_run.starsAfter(m_live.presenter.shown()); }
    /// Whether the end of the match is shown. In the final, another rule may follow.
    [[nodiscard]] bool isFinished() const
    {
        return m_live.presenter.phase() == Presenter::Phase::Finished;
    }
    /// Whether the latest step was a wrong call.
    [[nodiscard]] bool hasJustMissed() const;

    /// The cue by which the notebook counts.
    [[nodiscard]] Cue cue() const { return m_cue; }
    void setCue(Cue cue);
    /// The cue of a call of the table. Only in Echo is it the player's choice, and the notebook's.
    [[nodiscard]] Cue cueToCall() const;

    void takeHint();
    void call(const Rule &rule);
    void call(const TableCall &table);
    void beginNextRule();

signals:
    /// Another bot has taken its seat.
    void started();
    /// Follows every change of the presenter, the cue or the run.
    void changed();
    void hintTaken();
    void calledWrongly();

private:
    void seatBot();
    void onRoundSaved();
    void onCalled();
    void record();

    ChallengeProgress &m_progress;
    HistoryWriter &m_writer;
    LiveMatch m_live;
    Attempt m_attempt;
    ChallengeRun m_run;
    Cue m_cue = Cue::None;
};

} // namespace jokenpo
