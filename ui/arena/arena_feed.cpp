#include "ui/arena/arena_feed.h"

#include "model/play/presenter.h"
#include "ui/theme/theme.h"

namespace jokenpo {

ArenaFeed::ArenaFeed(const Presenter &presenter, QObject *parent)
    : QObject(parent)
    , m_presenter(presenter)
    , m_scene(Scene::of(presenter, {}))
{
    connect(&presenter, &Presenter::changed, this, &ArenaFeed::refresh);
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

void ArenaFeed::refresh()
{
    m_scene = Scene::of(m_presenter, m_ready);
    emit sceneChanged();
}

} // namespace jokenpo
