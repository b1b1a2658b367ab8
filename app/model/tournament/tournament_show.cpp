#include "model/tournament/tournament_show.h"

#include "model/settings/preferences.h"
#include "model/tournament/tournament_model.h"

namespace jokenpo {
namespace {

constexpr int twentyASecond = 3;

/// A show is for the whole class, and a bot's error messages are for its author.
std::optional<Fault> withoutBotsWords(std::optional<Fault> fault)
{
    if (fault && (fault->quotesLastMessage() || fault->kind == Fault::Kind::CompileError))
        fault->quote.clear();
    return fault;
}

} // namespace

TournamentShow::TournamentShow(const TournamentModel &tournament, const Preferences &preferences,
                               QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_preferences(preferences)
{
    m_autoplay.setSpeedLevel(twentyASecond);
    connect(&m_autoplay, &Autoplay::roundsDue, this, &TournamentShow::onRoundsDue);
    connect(&m_autoplay, &Autoplay::changed, this, [this] {
        m_clock.start();
        applyMotion();
    });
    connect(&preferences, &Preferences::reducedMotionChanged, this, &TournamentShow::applyMotion);
    connect(&tournament, &TournamentModel::started, this, &TournamentShow::rewind);
    connect(&m_playback.presenter, &Presenter::finished, this, [this] {
        // The result stays up for as long as 300 rounds take, within reason.
        m_resultPause.setRemainingTime(
            std::clamp(300'000 / m_autoplay.roundsPerSecond(), 100, 2500));
        m_stageTime = {};
        countUpTo(m_slotEnd);
    });
}

void TournamentShow::rewind()
{
    m_autoplay.setRunning(false);
    m_playback.open({});
    m_standings = Standings(m_tournament.plan());
    m_current = -1;
    m_counted = 0;
    m_slotEnd = 0;
    m_appearances.assign(m_tournament.plan().size(), 0);
    m_elapsed = {};
    m_isAtPodium = false;
}

void TournamentShow::begin()
{
    rewind();
    openNextMatch();
    emit changed();
    m_autoplay.setRunning(true);
}

void TournamentShow::setLength(std::chrono::minutes length)
{
    m_length = length;
    if (isTimed() && m_current >= 0 && m_counted < m_tournament.plan().matchCount()) {
        fitSlot();
        if (!m_playback.showsResult())
            m_stageTime = m_slot.playing * m_playback.position() / m_tournament.plan().rules.count;
    }
    // In a timed show autoplay only makes the clock tick.
    m_autoplay.setSpeedLevel(twentyASecond);
    emit changed();
}

void TournamentShow::passTime(ShowSlot::Duration time)
{
    if (m_isAtPodium)
        return;
    m_elapsed += time;
    m_stageTime += time;
    if (m_current >= 0 && !m_playback.showsResult()) {
        const qint64 due = m_tournament.plan().rules.count * std::min(m_stageTime, m_slot.playing)
                           / m_slot.playing;
        if (due > m_playback.position())
            playRounds(static_cast<int>(due) - m_playback.position());
    } else if (m_counted > m_current && m_stageTime >= m_slot.result) {
        openNextMatch();
    }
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

void TournamentShow::onRoundsDue(int rounds)
{
    const ShowSlot::Duration passed(m_clock.isValid() ? m_clock.restart() : 0);
    if (isTimed() && m_autoplay.isRunning()) {
        passTime(passed);
        return;
    }
    m_elapsed += m_autoplay.isRunning() ? passed : ShowSlot::Duration();
    const int before = m_current;
    advance(rounds);
    // At high speed a new match starts with rounds at once. Otherwise a slow screen would show
    // little but an empty arena.
    if (m_current != before && m_playback.presenter.pace() == Presenter::Pace::Racing)
        advance(rounds);
}

void TournamentShow::advance(int rounds)
{
    if (m_isAtPodium)
        return;
    if (m_current >= 0 && !m_playback.showsResult())
        playRounds(rounds);
    else if (m_counted > m_current && (m_resultPause.hasExpired() || !m_autoplay.isRunning()))
        openNextMatch();
}

void TournamentShow::playRounds(int count)
{
    const int position = std::min(m_playback.position() + count, m_playback.roundCount());
    m_playback.showRounds(position, position == m_playback.roundCount());
}

void TournamentShow::openNextMatch()
{
    if (m_slotEnd == std::ssize(m_tournament.records())) {
        skipToPodium();
        return;
    }
    fitSlot();
    m_slotEnd = static_cast<int>(
        std::min<qint64>(m_counted + m_slot.matches, m_tournament.records().size()));
    m_current = leastSeenMatch();
    m_stageTime = {};
    applyMotion();

    const MatchRecord &record = m_tournament.records()[m_current];
    const QStringList names = m_tournament.names();
    MatchConfig config{.rules = record.rulesAsPlayed(m_tournament.plan().rules)};
    for (const Seat seat : bothSeats) {
        const int entrant = record.pairing.entrants[seat];
        ++m_appearances[entrant];
        config.players[seat] = m_tournament.plan().entrants[entrant].withName(names[entrant]);
    }
    m_playback.open({.config = config,
                     .rounds = record.replay(m_tournament.plan().rules).rounds(),
                     .faults = {withoutBotsWords(record.sides[Seat::One].fault),
                                withoutBotsWords(record.sides[Seat::Two].fault)}});
    emit changed();
}

/// It is worked out anew for each match, which makes up for any time that was lost or gained.
void TournamentShow::fitSlot()
{
    using namespace std::chrono_literals;
    using Duration = ShowSlot::Duration;

    m_slot = {};
    if (!isTimed())
        return;
    const Plan &plan = m_tournament.plan();
    const qint64 matchesLeft = plan.matchCount() - m_counted;
    const qint64 slotsLeft = std::clamp<qint64>(timeLeft() / ShowSlot::shortest, 1, matchesLeft);
    const Duration length = std::max<Duration>(timeLeft() / slotsLeft, ShowSlot::shortest / 2);
    m_slot.matches = matchesLeft / slotsLeft;
    m_slot.result = std::min<Duration>(length * 2 / 5, 4s);
    // With time to spare the show ends early, as less than a round a second would drag.
    m_slot.playing = std::min<Duration>(length - m_slot.result, plan.rules.count * 1s);
}

/// Among the matches of the slot, so that everybody gets a turn on the screen. One that was
/// forfeited before its first round has nothing to show, and comes last.
int TournamentShow::leastSeenMatch() const
{
    const QList<MatchRecord> &records = m_tournament.records();
    const auto best = std::ranges::min_element(
        records.begin() + m_counted, records.begin() + m_slotEnd, {},
        [this](const MatchRecord &record) {
            const int one = m_appearances[record.pairing.entrants[Seat::One]];
            const int two = m_appearances[record.pairing.entrants[Seat::Two]];
            return std::tuple(record.moves.empty(), std::min(one, two), one + two);
        });
    return static_cast<int>(best - records.begin());
}

void TournamentShow::countUpTo(int matches)
{
    for (; m_counted < std::min<qint64>(matches, std::ssize(m_tournament.records())); ++m_counted)
        m_standings.add(m_tournament.records()[m_counted]);
    emit changed();
}

void TournamentShow::applyMotion()
{
    const bool reduced = m_preferences.reducedMotion();
    const bool hasTimeToAnimate =
        isTimed()
        && m_slot.playing / m_tournament.plan().rules.count >= std::chrono::milliseconds(500);
    const Presenter::Pace slow = reduced ? Presenter::Pace::Still : Presenter::Pace::Animated;
    m_playback.presenter.setPace(hasTimeToAnimate ? slow : m_autoplay.pace(reduced));
}

} // namespace jokenpo
