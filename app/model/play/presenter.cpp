#include "model/play/presenter.h"

namespace jokenpo {

Presenter::Presenter(QObject *parent)
    : QObject(parent)
{
    m_phaseTimer.setSingleShot(true);
    m_phaseTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_phaseTimer, &QTimer::timeout, this, &Presenter::advancePhase);
}

void Presenter::begin(const MatchConfig &config, bool assisted)
{
    m_phaseTimer.stop();
    m_config = config;
    m_shown = Match(config.rules);
    m_heldBack.clear();
    m_faults = {};
    m_phase = Phase::Resting;
    m_sourceIsOver = false;
    m_assisted = assisted;
    emit begun();
    emit changed();
}

void Presenter::relabel(const Players &players, bool assisted)
{
    m_config.players = players;
    m_assisted = assisted;
    emit relabelled();
    emit changed();
}

void Presenter::present(std::span<const Round> rounds, bool isOver,
                        const PerSeat<std::optional<Fault>> &faults)
{
    m_heldBack.assign(rounds.begin() + m_shown.roundCount(), rounds.end());
    m_sourceIsOver = isOver;
    m_faults = faults;

    if (m_heldBack.empty()) {
        settle();
    } else if (isAnimated() && m_phase == Phase::Resting && m_heldBack.size() == 1) {
        m_phase = Phase::Pumping;
        m_phaseTimer.start(pumpTime);
        emit throwStarted();
        emit changed();
    } else {
        openHands();
    }
}

void Presenter::setPace(Pace pace)
{
    if (m_pace == pace)
        return;
    m_pace = pace;
    emit changed();
}

void Presenter::openHands()
{
    for (const Round &round : std::exchange(m_heldBack, {}))
        m_shown.play(round.moves[Seat::One], round.moves[Seat::Two]);

    m_phase = Phase::Acting;
    m_phaseTimer.start(m_sourceIsOver && m_config.isBet() ? lastCardTime : actTime);
    emit roundsShown();
    if (isAnimated())
        emit changed();
    else
        settle();
}

void Presenter::settle()
{
    m_phaseTimer.stop();
    m_phase = m_sourceIsOver ? Phase::Finished : Phase::Resting;
    if (m_sourceIsOver) {
        m_shown.forfeit({m_faults[Seat::One].has_value(), m_faults[Seat::Two].has_value()});
        m_shown.end();
        emit finished();
    }
    emit changed();
}

void Presenter::advancePhase()
{
    if (m_phase == Phase::Pumping)
        openHands();
    else
        settle();
}

} // namespace jokenpo
