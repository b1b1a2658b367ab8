#pragma once

#include "model/mind/forecast_model.h"
#include "model/play/playback.h"
#include "model/task.h"

namespace jokenpo {

/// Shows a stored match at any round, with the forecasts of a bot that has seen the rounds before.
///
/// A bot cannot unlearn, so a long jump means telling a new one every round from the start. That is
/// done in task(), and the earlier position stays on the screen until it is over.
class Replay : public QObject
{
    Q_OBJECT

public:
    explicit Replay(const Preferences &preferences, QObject *parent = nullptr);

    void open(StoredMatch stored);

    /// A position is a round's number. In a finished match one more shows the result.
    void seek(int position);
    [[nodiscard]] int position() const { return m_wanted.position; }
    [[nodiscard]] int lastPosition() const;

    /// Shows what this bot would have expected. Null goes back to the bot that played.
    void ask(const BotInfo *bot);
    [[nodiscard]] const BotInfo *asked() const { return m_wanted.asked; }

    [[nodiscard]] ForecastOptions forecastOptions() const;

    [[nodiscard]] const StoredMatch &stored() const { return m_stored; }
    [[nodiscard]] const Presenter &presenter() const { return m_playback.presenter; }
    ForecastModel &forecasts() { return m_forecasts; }
    Task &task() { return m_task; }

signals:
    /// position() or asked() changed.
    void changed();

private:
    struct View
    {
        int position = 1;
        const BotInfo *asked = nullptr;
    };

    [[nodiscard]] int wantedRounds() const;
    void update();
    void recompute();
    void present();

    const Preferences &m_preferences;
    StoredMatch m_stored;
    Playback m_playback;
    ForecastModel m_forecasts;
    Task m_task;
    View m_wanted;
    View m_shown;
    View m_computing; ///< What the task is preparing, while it runs.
};

} // namespace jokenpo
