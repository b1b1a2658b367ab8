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
    for (HabitLog &log : m_logs)
        log.follow(m_forecaster.trail());
}

Reasons MindReaderBot::reasons() const
{
    PerTopic<Scores> pushes;
    for (std::size_t clue = 0; const ClueSource &source : clueSources())
        addScaled(pushes[topicOfClue(source)], m_forecaster.pushOf(clue++));

    Reasons why{.parts = reasonsFrom(wheel(), pushes), .dice = m_forecaster.dice()};
    for (Reason &reason : why.parts) {
        quoteHabit(reason, m_logs, m_forecaster.trail(), [&](const Context &context) {
            return pushOf(context)[wheel().placeOf(reason.move)];
        });
    }
    return why;
}

Scores MindReaderBot::pushOf(const Context &context) const
{
    Scores push{};
    for (std::size_t clue = 0; const ClueSource &source : clueSources()) {
        if (source.kind == ClueSource::Kind::Habit && source.context == context)
            addScaled(push, m_forecaster.pushOf(clue));
        ++clue;
    }
    return push;
}

} // namespace jokenpo
