#pragma once

#include "model/history/match_saver.h"
#include "model/mind/forecast_model.h"

namespace jokenpo {

/// A match that is being played in the window. Each change of the session is first saved and then
/// presented.
class LiveMatch : public QObject
{
    Q_OBJECT

public:
    LiveMatch(HistoryWriter &writer, PlayerRecords &people, QObject *parent = nullptr);

    /// Leaves the current match in the history, and puts this one on the screen.
    void start(MatchStart match, MatchForecasts matchForecasts);
    /// Saves and presents the rounds that the session has gained. After start() that is needed only
    /// for a match that already has rounds.
    void catchUp();

    PlaySession session;
    MatchSaver saver;
    Presenter presenter;
    ForecastModel forecasts{presenter};

signals:
    /// The session's latest rounds are saved, and are about to be presented.
    void saved();
};

} // namespace jokenpo
