#include "model/challenges/challenge_match.h"

#include "model/challenges/opponent_player.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeMatch::ChallengeMatch(ChallengeProgress &progress, HistoryWriter &writer,
                               PlayerRecords &people, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
    , m_writer(writer)
    , m_live(writer, people)
{
    connect(&m_live, &LiveMatch::saved, this, &ChallengeMatch::onRoundSaved);
    connect(&m_live.presenter, &Presenter::changed, this, &ChallengeMatch::changed);
}

void ChallengeMatch::open(ChallengeId id, const Attempt &attempt)
{
    if (attempt.id == m_attempt.id && attempt.steps == m_attempt.steps
        && attempt.personId == m_attempt.personId)
        return;
    m_attempt = attempt;
    m_run = ChallengeRun(id, attempt.seed.value_or(0), attempt.steps.toStdString());
    m_run.beginNextRule();
    const bool isCueKnown =
        id == ChallengeId::Loop || (id == ChallengeId::Echo && m_run.hintsOnShow() > 0);
    m_cue = isCueKnown ? TableCall::of(m_run.opponent()).cue : Cue::None;
    if (!m_run.isOver())
        seatBot();
}

MatchConfig ChallengeMatch::config() const
{
    return {.players = {{{m_progress.person(), playerOf(challenge(), m_run.opponent())}}},
            .rules = challenge().rules,
            .warmUp = m_run.opponent().warmUp,
            .challenge = m_attempt.challenge};
}

bool ChallengeMatch::hasJustMissed() const
{
    return !m_run.stepKinds().empty() && m_run.stepKinds().back() == ChallengeRun::Step::WrongCall;
}

void ChallengeMatch::setCue(Cue cue)
{
    m_cue = cue;
    emit changed();
}

Cue ChallengeMatch::cueToCall() const
{
    return challenge().id == ChallengeId::Echo ? m_cue : TableCall::of(m_run.opponent()).cue;
}

void ChallengeMatch::takeHint()
{
    if (!m_run.canTakeHint())
        return;
    m_run.takeHint();
    if (challenge().goal == Goal::CallTable)
        m_cue = TableCall::of(m_run.opponent()).cue;
    record();
    emit hintTaken();
}

void ChallengeMatch::call(const Rule &rule)
{
    if (!m_run.canCallRule())
        return;
    m_run.call(rule);
    onCalled();
}

void ChallengeMatch::call(const TableCall &table)
{
    if (!m_run.canCallTable(table.cue))
        return;
    m_run.call(table);
    onCalled();
}

void ChallengeMatch::beginNextRule()
{
    if (!m_run.isBetweenRules())
        return;
    m_run.beginNextRule();
    seatBot();
    record();
}

void ChallengeMatch::seatBot()
{
    const int index = m_run.puzzleIndex();
    // Being assisted keeps the match out of the record and out of the bots' memory.
    MatchStart match{.config = config(),
                     .seed = deriveSeed(m_attempt.seed.value_or(0), index),
                     .match = m_run.match(),
                     .isAssisted = true};
    match.bots[Seat::Two] =
        seatInProcess(m_run.opponent().create(index), match.seatingOf(Seat::Two).seed);
    for (const Round &round : match.match.rounds())
        match.bots[Seat::Two]->observe(round.moves[Seat::Two], round.moves[Seat::One]);
    match.endsEarly = [this](const Match &played) {
        ChallengeRun next = m_run;
        next.play(played.rounds().back().moves);
        return next.isOver();
    };
    m_live.start(std::move(match), MatchForecasts::of(config()));
    m_live.forecasts.setTiming(challenge().id == ChallengeId::OpenBook ? MindTiming::BeforeThrow
                                                                       : MindTiming::AfterThrow);

    // The match's id follows from the attempt's, so a resumed attempt goes on with the same match.
    const QString matchId = idFromContent(m_attempt.id.toUtf8() + QByteArray::number(index));
    m_live.saver.continueMatch({.id = matchId, .started = m_attempt.started.addMSecs(index)},
                               MatchLock(m_writer.store().path(), matchId));
    if (m_run.match().roundCount() > 0)
        m_live.catchUp();
    emit started();
}

void ChallengeMatch::onRoundSaved()
{
    const Match &match = m_live.session.match();
    if (match.roundCount() == m_run.match().roundCount())
        return;
    m_run.play(match.rounds().back().moves);
    record();
}

void ChallengeMatch::onCalled()
{
    record();
    if (hasJustMissed())
        emit calledWrongly();
    if (m_run.isOver() || m_run.isBetweenRules())
        m_live.session.end();
}

void ChallengeMatch::record()
{
    m_attempt.throws = m_run.throws();
    m_attempt.hints = m_run.count(ChallengeRun::Step::Hint);
    m_attempt.stars = m_run.hasPassed() ? m_run.stars() : 0;
    m_attempt.steps = QString::fromStdString(m_run.steps());
    m_progress.record(m_attempt);
    emit changed();
}

} // namespace jokenpo
