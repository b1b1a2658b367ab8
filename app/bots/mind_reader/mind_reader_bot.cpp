#include "bots/mind_reader/mind_reader_bot.h"

namespace jokenpo {
namespace {

using mind_reader::ClueSource;
using mind_reader::clueSources;

Topic topicOfClue(const ClueSource &source)
{
    switch (source.kind) {
    case ClueSource::Kind::Crowd:
        return Topic::Crowd;
    case ClueSource::Kind::Reading:
    case ClueSource::Kind::Counter:
        return Topic::Reading;
    case ClueSource::Kind::Reward:
    case ClueSource::Kind::Regret:
        return Topic::Rewards;
    case ClueSource::Kind::Habit:
        break;
    }
    return topicOf(source.context);
}

} // namespace

MindReaderBot::MindReaderBot(const BotSettings &settings, const mind_reader::Weights &weights)
    : ReadingBot(settings)
    , m_forecaster(wheel(), weights)
{
    for (const mind_reader::NamedContext &named : mind_reader::habitContexts)
        m_logs.emplace_back(named.context, m_forecaster.trail());
}

void MindReaderBot::learn(Place own, Place opponent)
{
    m_forecaster.observe(opponent, own);
    for (mind_reader::HabitLog &log : m_logs)
        log.follow(m_forecaster.trail());
}

Reasons MindReaderBot::reasons() const
{
    PerTopic<Scores> pushes;
    for (std::size_t clue = 0; const ClueSource &source : clueSources())
        addScaled(pushes[topicOfClue(source)], m_forecaster.pushOf(clue++));

    Reasons why{.parts = reasonsFrom(wheel(), pushes), .dice = m_forecaster.dice()};
    for (Reason &reason : why.parts)
        addRecord(reason);
    return why;
}

/// Quotes the habit that does most for the reason's move, preferring one that can be put simply.
void MindReaderBot::addRecord(Reason &reason) const
{
    constexpr float worthOfSimplicity = 4;
    const Place place = wheel().placeOf(reason.move);
    float best = 0;
    for (const mind_reader::HabitLog &log : m_logs) {
        const std::optional<Score> record = log.recordFor(wheel(), place);
        if (!record || topicOf(log.context()) != reason.topic)
            continue;
        float push = 0;
        for (std::size_t clue = 0; const ClueSource &source : clueSources()) {
            if (source.kind == ClueSource::Kind::Habit && source.context == log.context())
                push += m_forecaster.pushOf(clue)[place];
            ++clue;
        }
        const std::optional<Habit> habit = log.habitFor(m_forecaster.trail(), place);
        if (const float worth = habit ? worthOfSimplicity * push : push; worth > best) {
            best = worth;
            reason.record = record;
            reason.habit = habit;
        }
    }
}

} // namespace jokenpo
