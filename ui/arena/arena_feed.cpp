#include "ui/arena/arena_feed.h"

#include "model/mind/forecast_model.h"
#include "ui/theme/theme.h"

namespace jokenpo {

ArenaFeed::ArenaFeed(const Presenter &presenter, const ForecastModel *mind, QObject *parent)
    : QObject(parent)
    , m_presenter(presenter)
    , m_mind(mind)
    , m_scene(Scene::of(presenter, mind, {}))
{
    connect(&presenter, &Presenter::changed, this, &ArenaFeed::refresh);
    if (mind)
        connect(mind, &ForecastModel::changed, this, &ArenaFeed::refresh);
    connect(&presenter, &Presenter::begun, this, &ArenaFeed::begun, Qt::QueuedConnection);
    connect(&presenter, &Presenter::throwStarted, this, &ArenaFeed::throwStarted);
    connect(&presenter, &Presenter::roundsShown, this, &ArenaFeed::handsOpened);
    connect(&Theme::instance(), &Theme::changed, this, &ArenaFeed::refresh);
}

int ArenaFeed::pumpTime()
{
    return Presenter::pumpTime.count();
}

int ArenaFeed::actTime()
{
    return Presenter::actTime.count();
}

void ArenaFeed::setReady(PerSeat<bool> ready)
{
    if (m_ready == ready)
        return;
    m_ready = ready;
    refresh();
}

void ArenaFeed::setAmendment(std::function<void(Scene &)> amend)
{
    m_amend = std::move(amend);
}

void ArenaFeed::refresh()
{
    m_scene = Scene::of(m_presenter, m_mind, m_ready);
    if (m_amend)
        m_amend(m_scene);
    emit sceneChanged();
}

} // namespace jokenpo
