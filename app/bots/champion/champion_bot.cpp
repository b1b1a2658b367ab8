#include "bots/champion/champion_bot.h"

#include <algorithm>

namespace jokenpo {
namespace {

using champion::Bench;
using champion::Method;

Topic topicOfExpert(const champion::Expert &expert)
{
    if (expert.bench == Bench::Switchers)
        return Topic::Switching;
    const Method &method = champion::methods()[expert.seat];
    if (method.kind == Method::Kind::Fixed)
        return Topic::Favourites;
    if (expert.bench != Bench::Shares && expert.bench != Bench::Likeliest)
        return method == Method{.setting = 0} ? Topic::Replies : Topic::Reading;
    const bool matchesHistory =
        method.kind == Method::Kind::Longest || method.kind == Method::Kind::AllLongest;
    return matchesHistory || !method.parts.empty() ? Topic::Echoes : topicOf(method.context);
}

} // namespace

ChampionBot::ChampionBot(const BotSettings &settings, const champion::JudgeWeights &weights)
    : ReadingBot(settings)
    , m_council(wheel(), weights)
    , m_ballots(recordLength)
    , m_trail(wheel())
{
    for (const Method &method : champion::methods()) {
        if (method.kind == Method::Kind::Count && method.setting == 1
            && HabitLog::isSimple(method.context))
            m_logs.emplace_back(method.context, m_trail);
    }
}

void ChampionBot::learn(Place own, Place opponent)
{
    Ballot &ballot = m_ballots[m_trail.rounds() % recordLength];
    ballot.votes = m_council.votes();
    ballot.came = opponent;
    m_council.observe(own, opponent);
    m_trail.add(opponent, own);
    for (HabitLog &log : m_logs)
        log.follow(m_trail);
}

Reasons ChampionBot::reasons() const
{
    const std::vector<Voice> all = voices();
    PerTopic<Scores> pushes;
    for (const Voice &voice : all)
        addScaled(pushes[voice.topic], voice.push);

    Reasons why{.parts = reasonsFrom(wheel(), pushes)};
    for (Reason &reason : why.parts) {
        const Place place = wheel().placeOf(reason.move);
        const auto loudest = std::ranges::max_element(all, {}, [&](const Voice &voice) {
            return voice.topic == reason.topic ? voice.push[place] : 0;
        });
        if (const Score record = recordOf(*loudest); beatsChance(record, wheel().chance()))
            reason.record = record;
        const auto pushOf = [&](const Context &context) {
            float push = 0;
            for (const Voice &voice : all)
                push += voice.topic == reason.topic
                                && champion::methods()[voice.expert.seat].context == context
                            ? voice.push[place]
                            : 0;
            return push;
        };
        quoteHabit(reason, m_logs, m_trail, pushOf, loudest->push[place]);
    }
    return why;
}

std::vector<ChampionBot::Voice> ChampionBot::voices() const
{
    const std::vector<champion::Jury> &juries = m_council.records().juries();
    std::vector<Voice> all;
    all.reserve(juries.size() * champion::panelSize);
    for (std::size_t index = 0; const champion::Jury &jury : juries) {
        const champion::Row weights = m_council.judge().weightsIn(index++);
        for (int seat = 0; seat < champion::panelSize; ++seat) {
            const champion::Expert expert{jury.bench, seat, jury.turn};
            Voice &voice = all.emplace_back(Voice{expert, weights[seat], topicOfExpert(expert)});
            addScaled(voice.push, wheel().turned(m_council.votes()[jury.bench].of(seat), jury.turn),
                      voice.weight);
        }
    }
    return all;
}

/// Counts the latest rounds in which the voice, weighted as it is now, named a single move.
Score ChampionBot::recordOf(const Voice &voice) const
{
    Score record;
    for (const Ballot &ballot : m_ballots) {
        Scores vote{};
        addScaled(vote,
                  wheel().turned(ballot.votes[voice.expert.bench].of(voice.expert.seat),
                                 voice.expert.turn),
                  voice.weight);
        const Place named = wheel().highest(vote);
        if (std::count(vote.begin(), vote.begin() + wheel().size(), vote[named]) > 1)
            continue;
        ++record.trials;
        record.hits += named == ballot.came ? 1 : 0;
    }
    return record;
}

} // namespace jokenpo
