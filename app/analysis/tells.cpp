#include "analysis/tells.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace jokenpo {
namespace {

using Action = Habit::Action;
using Kind = Pattern::Kind;

double logFactorial(int count)
{
    // Stirling's series; std::lgamma is not safe across threads.
    if (count < 2)
        return 0;
    const double n = count;
    return n * std::log(n) - n + std::log(2 * std::numbers::pi * n) / 2 + 1 / (12 * n)
           - 1 / (360 * n * n * n);
}

/// The null hypothesis for the next tell: the probability of each move in each context, given only
/// the tells found so far. It starts as uniformly random play.
class NullModel
{
public:
    explicit NullModel(const MoveLog &log)
        : m_log(log)
        , m_chances(log.entries().size(), forecastFromCounts(log.variant(), {}))
    {
    }

    /// How often the model expects the pattern to be followed, as a share of the times it applies.
    [[nodiscard]] double expectedShare(const Pattern &pattern) const
    {
        double expected = 0;
        double trials = 0;
        for (std::size_t index = 0; const auto &[context, next] : m_log.entries()) {
            const Forecast &chances = m_chances[index++];
            if (!pattern.appliesIn(m_log.variant(), context))
                continue;
            trials += totalOf(next);
            for (const Move move : movesOf(m_log.variant()))
                expected += pattern.isFollowedBy(m_log.variant(), context, move)
                                ? chances[move] * totalOf(next)
                                : 0;
        }
        return trials > 0 ? expected / trials : 0;
    }

    /// Scales the odds so that the model expects the tell as often as it was observed. This is one
    /// step of iterative proportional fitting.
    void fitTo(const Tell &tell)
    {
        const auto odds = [](double share) { return (share + 1e-9) / (1 - share + 1e-9); };
        const double shift = odds(static_cast<double>(tell.record.hits) / tell.record.trials)
                             / odds(expectedShare(tell.pattern));
        for (std::size_t index = 0; const MoveLog::Entry &entry : m_log.entries()) {
            Forecast &chances = m_chances[index++];
            if (!tell.pattern.appliesIn(m_log.variant(), entry.context))
                continue;
            double sum = 0;
            for (const Move move : movesOf(m_log.variant()))
                sum += chances[move] *=
                    tell.pattern.isFollowedBy(m_log.variant(), entry.context, move) ? shift : 1;
            for (double &chance : chances.values)
                chance /= sum;
        }
    }

private:
    const MoveLog &m_log;
    std::vector<Forecast> m_chances;
};

} // namespace

double significanceOf(HitCount record, double chance)
{
    if (record.hits < chance * record.trials) {
        record.hits = record.trials - record.hits;
        chance = 1 - chance;
    }
    chance = std::clamp(chance, 1e-9, 1 - 1e-9);
    const auto [hits, trials] = record;
    const double first = logFactorial(trials) - logFactorial(hits) - logFactorial(trials - hits)
                         + hits * std::log(chance) + (trials - hits) * std::log1p(-chance);
    double tail = 1;
    double term = 1;
    for (int more = hits; more < trials && term > 1e-12; ++more) {
        term *= chance / (1 - chance) * (trials - more) / (more + 1);
        tail += term;
    }
    return -first - std::log(2 * tail);
}

Tell measure(const MoveLog &log, const Pattern &pattern)
{
    Tell tell{pattern, {}, NullModel(log).expectedShare(pattern)};
    for (const auto &[context, next] : log.entries()) {
        if (!pattern.appliesIn(log.variant(), context))
            continue;
        tell.record.trials += totalOf(next);
        for (const Move move : movesOf(log.variant()))
            tell.record.hits += pattern.isFollowedBy(log.variant(), context, move) ? next[move] : 0;
    }
    return tell;
}

bool Pattern::appliesIn(Variant variant, const MoveContext &context) const
{
    const auto &[beforeLast, last, faced] = context;
    if (!last || !faced)
        return kind == Kind::Favourite || kind == Kind::FirstMove;
    if (kind == Kind::Cycle || kind == Kind::Return)
        return beforeLast && beforeLast != last;
    if (kind == Kind::Streak)
        return beforeLast == last;
    return kind != Kind::FirstMove && (habit.afterMoves.empty() || habit.afterMoves.back() == last)
           && habit.afterFacing.value_or(*faced) == faced
           && (!habit.afterPayoff || habit.afterPayoff == payoff(variant, *last, *faced));
}

bool Pattern::isFollowedBy(Variant variant, const MoveContext &context, Move next) const
{
    const Move last = context.last.value_or(next);
    const Move faced = context.faced.value_or(next);
    if (kind == Kind::Return)
        return next == context.beforeLast;
    if (kind == Kind::Cycle)
        return payoff(variant, next, last)
               == payoff(variant, last, context.beforeLast.value_or(last));
    switch (habit.action) {
    case Action::Play:
        return next == move;
    case Action::Repeat:
        return next == last;
    case Action::BeatOwn:
        return beats(variant, next, last);
    case Action::LoseToOwn:
        return beats(variant, last, next);
    case Action::CopyFaced:
        return next == faced;
    case Action::BeatFaced:
        return beats(variant, next, faced);
    case Action::LoseToFaced:
        return beats(variant, faced, next);
    }
    return false;
}

std::vector<Pattern> patternsOf(Variant variant)
{
    std::vector<Pattern> patterns;
    for (const Move move : movesOf(variant))
        patterns.insert(patterns.end(), {{Kind::Favourite, {}, move}, {Kind::FirstMove, {}, move}});
    for (const Action action : {Action::Repeat, Action::BeatOwn, Action::LoseToOwn}) {
        patterns.push_back({Kind::Sequence, {action}});
        for (const int result : {1, 0, -1})
            patterns.push_back({Kind::AfterResult, {.action = action, .afterPayoff = result}});
    }
    for (const Action action : {Action::CopyFaced, Action::BeatFaced, Action::LoseToFaced})
        patterns.push_back({Kind::Reply, {action}});
    patterns.insert(patterns.end(),
                    {{Kind::Cycle}, {Kind::Return}, {Kind::Streak, {Action::Repeat}}});
    for (const Move cue : movesOf(variant)) {
        for (const Move move : movesOf(variant))
            patterns.insert(patterns.end(), {{Kind::Reply, {.afterFacing = cue}, move},
                                             {Kind::Sequence, {.afterMoves = {cue}}, move}});
    }
    return patterns;
}

std::vector<Tell> findTells(const MoveLog &log, double risk)
{
    constexpr std::size_t maxTells = 3;
    std::vector<Tell> candidates;
    for (const Pattern &pattern : patternsOf(log.variant()))
        candidates.push_back(measure(log, pattern));
    // Bonferroni correction: the risk of a false tell is divided among all the patterns tested.
    const double needed = std::log(static_cast<double>(candidates.size()) / risk);

    NullModel model(log);
    const auto strength = [&](const Tell &tell) {
        const double expected = model.expectedShare(tell.pattern);
        if ((tell.record.hits < expected * tell.record.trials) != tell.isAvoided())
            return 0.0;
        return std::min(significanceOf(tell.record, tell.chance),
                        significanceOf(tell.record, expected));
    };
    std::vector<Tell> tells;
    while (log.rounds() >= minRoundsForTells && tells.size() < maxTells) {
        const auto strongest = std::ranges::max_element(candidates, {}, strength);
        if (strength(*strongest) < needed)
            break;
        tells.push_back(*strongest);
        candidates.erase(strongest);
        constexpr int passes = 20;
        for (int pass = 0; pass < passes; ++pass)
            std::ranges::for_each(tells, [&](const Tell &tell) { model.fitTo(tell); });
    }
    return tells;
}

} // namespace jokenpo
