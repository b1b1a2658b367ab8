#include "model/challenges/challenge_match.h"

#include "model/challenges/opponent_player.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeMatch::ChallengeMatch(ChallengeProgress &progress, HistoryWriter &writer,
                               PlayerRecords &people, Seed seed, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
    , m_seeds(seed)
    , m_live(writer, people)
{
    connect(&m_live, &LiveMatch::saved, this, &ChallengeMatch::recordAttempt);
    connect(&m_live.presenter, &Presenter::changed, this, &ChallengeMatch::changed);
}

void ChallengeMatch::start(ChallengeId id, const PastMatches &memory)
{
    m_id = id;
    m_attempt = m_progress.beginAttempt(id);
    m_cue = Cue::None;

    const bool isDaily = id == ChallengeId::Daily;
    const int earlierTries = isDaily ? m_progress.day(m_attempt.day).tries : 0;
    const Seed seed =
        isDaily ? ChallengeOpponent::seedOfDay(m_attempt.day.toJulianDay()) : m_seeds.next();
    m_isRetry = isDaily ? earlierTries > 0 : !m_progress.attemptsAt(id).empty();
    m_opponent = ChallengeOpponent::draw(id, seed);

    const MatchConfig config = configFor(challenge());
    // Being assisted keeps the match out of the record and out of the bots' memory.
    MatchStart match{.config = config,
                     .seed = deriveSeed(seed, earlierTries),
                     .match = Match(config.rules),
                     .isAssisted = true};
    if (!memory.empty())
        match.memory.add({.earlier = memory});
    match.bots[Seat::Two] = seatInProcess(m_opponent.create(config.botSettings(memory)),
                                          match.seatingOf(Seat::Two).seed);
    m_sessionForecasts = MatchForecasts::of(config, match.memory);
    match.endsEarly = [this](const Match &played) {
        m_sessionForecasts.feed(played.rounds());
        return progressIn(played).isDecided;
    };
    MatchForecasts forecasts = MatchForecasts::of(config, match.memory);
    m_live.start(std::move(match), std::move(forecasts));
    m_live.forecasts.setRememberedRounds(roundsIn(memory));
    m_live.forecasts.setTiming(id == ChallengeId::OpenBook ? MindTiming::BeforeThrow
                                                           : MindTiming::AfterThrow);
}

bool ChallengeMatch::canContinue(ChallengeId id) const
{
    const Attempt fresh = m_progress.beginAttempt(id);
    return id == m_id && fresh.personId == m_attempt.personId && fresh.day == m_attempt.day
           && !m_live.session.match().isOver()
           && (m_live.session.isInProgress() || m_attempt.hints > 0);
}

GoalProgress ChallengeMatch::goalProgress() const
{
    return progressIn(m_live.presenter.shown());
}

bool ChallengeMatch::isRevealed() const
{
    return isFinished() && (m_id != ChallengeId::Daily || m_progress.day(m_attempt.day).solution);
}

void ChallengeMatch::setCue(Cue cue)
{
    m_cue = cue;
    emit changed();
}

bool ChallengeMatch::canTakeHint() const
{
    return challenge().isMystery() && m_attempt.hints < maxHints
           && !m_live.session.match().isOver();
}

void ChallengeMatch::takeHint()
{
    if (!canTakeHint())
        return;
    ++m_attempt.hints;
    m_progress.record(m_attempt);
    const BotTable *table = m_opponent.tableAfter(0);
    setCue(table ? table->shape.cue : Cue::None);
    emit hintTaken();
}

MatchConfig ChallengeMatch::configFor(const Challenge &challenge) const
{
    PlayerRef bot = playerOf(m_opponent);
    // The name is stored with the match, so it is one that needs no translation.
    if (challenge.isMystery())
        bot = bot.withName(u"Enigma"_s);
    return {.players = {{{m_progress.person(), bot}}},
            .rules = challenge.rules,
            .warmUp = m_opponent.warmUp,
            .challenge = m_attempt.challenge};
}

GoalProgress ChallengeMatch::progressIn(const Match &match) const
{
    return GoalProgress::of(challenge(), match, m_sessionForecasts.tracks[Seat::One].log());
}

int ChallengeMatch::starsFor(const GoalProgress &progress) const
{
    const int stars = challenge().starsFor(progress.figure, m_attempt.hints);
    return isRepeatedDaily() ? std::min(stars, 1) : stars;
}

void ChallengeMatch::recordAttempt()
{
    const Match &match = m_live.session.match();
    const GoalProgress progress = progressIn(match);
    // The first round is recorded so that a try counts even if it is left.
    if (match.isOver() || progress.rounds == 1) {
        m_attempt.rounds = progress.rounds;
        m_attempt.reads = progress.reads;
        m_attempt.stars = match.isOver() ? starsFor(progress) : 0;
        m_progress.record(m_attempt);
    }
}

} // namespace jokenpo
