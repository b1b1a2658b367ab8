#include "model/play/live_match.h"

namespace jokenpo {

LiveMatch::LiveMatch(HistoryWriter &writer, PlayerRecords &people, QObject *parent)
    : QObject(parent)
    , saver(session, writer, people)
{
    connect(&session, &PlaySession::advanced, this, &LiveMatch::catchUp);
    connect(&session, &PlaySession::relabelled, this, [this] {
        saver.save();
        presenter.relabel(session.config().players, session.isAssisted());
    });
    connect(&session, &PlaySession::memoryChanged, this, [this](const MemoryChange &change) {
        saver.save();
        forecasts.changeMemory(change);
    });
    connect(&session, &PlaySession::forecastSent, &forecasts, &ForecastModel::addExternalForecast);
}

void LiveMatch::start(MatchStart match, MatchForecasts matchForecasts)
{
    saver.leaveMatch();
    session.start(std::move(match));
    presenter.begin(session.config(), session.isAssisted());
    forecasts.start(std::move(matchForecasts));
}

void LiveMatch::catchUp()
{
    saver.save();
    emit saved();
    presenter.present(session.match().rounds(), session.match().isOver(), session.faults());
}

} // namespace jokenpo
