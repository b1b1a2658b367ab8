#include "model/tournament/tournament_show.h"

#include "model/settings/preferences.h"
#include "model/tournament/tournament_model.h"

namespace jokenpo {

TournamentShow::TournamentShow(const TournamentModel &tournament, const Preferences &preferences,
                               QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_preferences(preferences)
{
    constexpr int twentyASecond = 3;
    m_autoplay.setSpeedLevel(twentyASecond);
    connect(&m_autoplay, &Autoplay::roundsDue, this, [this](int rounds) {
        const int before = m_current;
        advance(rounds);
        // At high speed a new match starts with rounds at once. Otherwise a slow screen would show
        // little but an empty arena.
        if (m_current != before && m_presenter.pace() == Presenter::Pace::Racing)
            advance(rounds);
    });
    connect(&m_autoplay, &Autoplay::changed, this, &TournamentShow::applyMotion);
    connect(&preferences, &Preferences::reducedMotionChanged, this, &TournamentShow::applyMotion);
    connect(&tournament, &TournamentModel::started, this, &TournamentShow::rewind);
    connect(&m_presenter, &Presenter::finished, this, [this] {
        // The result stays up for as long as 300 rounds take, within reason.
        m_resultPause.setRemainingTime(
            std::clamp(300'000 / m_autoplay.roundsPerSecond(), 100, 2500));
        countUpTo(m_current + 1);
    });
}

void TournamentShow::rewind()
{
    m_autoplay.setRunning(false);
    m_presenter.begin({});
    m_standings = Standings(m_tournament.plan());
    m_current = -1;
    m_counted = 0;
    m_isAtPodium = false;
}

void TournamentShow::begin()
{
    rewind();
    openNextMatch();
    emit changed();
    m_autoplay.setRunning(true);
}

void TournamentShow::skipMatch()
{
    m_resultPause = {};
    advance(maxRounds);
}

void TournamentShow::skipToPodium()
{
    if (m_tournament.isUnderWay())
        return;
    m_isAtPodium = true;
    m_autoplay.setRunning(false);
    countUpTo(static_cast<int>(m_tournament.records().size()));
}

void TournamentShow::advance(int rounds)
{
    if (m_isAtPodium)
        return;
    if (m_current >= 0 && !m_match.isOver())
        playRounds(rounds);
    else if (m_counted > m_current && (m_resultPause.hasExpired() || !m_autoplay.isRunning()))
        openNextMatch();
}

void TournamentShow::playRounds(int count)
{
    const MatchRecord &record = m_tournament.records()[m_current];
    const auto recorded = static_cast<int>(record.moves.size());
    for (int played = 0; played < count && m_match.roundCount() < recorded; ++played) {
        const PerSeat<Move> moves = record.moves[m_match.roundCount()];
        m_match.play(moves[Seat::One], moves[Seat::Two]);
    }
    if (m_match.roundCount() == recorded)
        m_match.forfeit(record.forfeits());
    m_presenter.catchUp(m_match, {record.sides[Seat::One].fault, record.sides[Seat::Two].fault});
}

void TournamentShow::openNextMatch()
{
    if (m_current + 1 == std::ssize(m_tournament.records())) {
        skipToPodium();
        return;
    }
    const Pairing &pairing = m_tournament.records()[++m_current].pairing;
    const QStringList names = m_tournament.names();
    MatchConfig config{.rules = m_tournament.plan().rules};
    for (const Seat seat : bothSeats) {
        const int entrant = pairing.entrants[seat];
        config.players[seat] = m_tournament.plan().entrants[entrant].withName(names[entrant]);
    }
    m_match = Match(config.rules);
    m_presenter.begin(config);
    emit changed();
}

void TournamentShow::countUpTo(int matches)
{
    for (; m_counted < std::min<qint64>(matches, std::ssize(m_tournament.records())); ++m_counted)
        m_standings.add(m_tournament.records()[m_counted]);
    emit changed();
}

void TournamentShow::applyMotion()
{
    m_presenter.setPace(m_autoplay.pace(m_preferences.reducedMotion()));
}

} // namespace jokenpo
