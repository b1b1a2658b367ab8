#include "model/history/replay.h"

#include <algorithm>

namespace jokenpo {

Replay::Replay(const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_mind(m_presenter)
{
    m_mind.setReplaying(true);
    // Going back means feeding the bots from the start, so a dragged slider's stops are skipped.
    m_whenIdle.setSingleShot(true);
    connect(&m_whenIdle, &QTimer::timeout, this, &Replay::present);
}

void Replay::open(StoredMatch stored)
{
    m_stored = std::move(stored);
    m_position = 1;
    rewind();
    m_mind.ask(nullptr);
    present();
    emit moved();
}

void Replay::seek(int position)
{
    position = std::clamp(position, 1, lastPosition());
    if (std::exchange(m_position, position) == position)
        return;
    m_whenIdle.start(0);
    emit moved();
}

int Replay::lastPosition() const
{
    return m_stored.match.roundCount() + (m_stored.match.isOver() ? 1 : 0);
}

void Replay::rewind()
{
    const MatchConfig config = MatchConfig::of(m_stored);
    m_presenter.begin(config);
    m_presenter.relabel(config.players, m_stored.info.isAssisted);
}

void Replay::present()
{
    const std::span<const Round> rounds = m_stored.match.rounds();
    const int count = std::min(m_position, m_stored.match.roundCount());
    const bool isNext = count == m_presenter.shown().roundCount() + 1;
    if (count < m_presenter.shown().roundCount()
        || m_presenter.phase() == Presenter::Phase::Finished) {
        const Seat subject = m_mind.subject();
        rewind();
        m_mind.setSubject(subject);
    }
    const bool moves = isNext && count > 1 && !m_preferences.reducedMotion();
    m_presenter.setPace(moves ? Presenter::Pace::Animated : Presenter::Pace::Still);
    const auto &[one, two] = m_stored.info.forfeits.values;
    m_presenter.present(rounds.first(count), m_position > count,
                        {Fault::fromText(one), Fault::fromText(two)});
}

} // namespace jokenpo
