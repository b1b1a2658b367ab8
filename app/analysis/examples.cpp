#include "analysis/examples.h"

#include "core/bet.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// A player shows a tell by following its pattern or, if they avoid that, by not following it.
bool shows(Variant variant, const Tell &tell, const MoveContext &context, Move move)
{
    return tell.pattern.appliesIn(variant, context)
           && tell.pattern.isFollowedBy(variant, context, move) != tell.isAvoided();
}

/// A person's throws in a bet, each with its whole context.
class BetThrows
{
public:
    BetThrows(const Match &bet, Seat person, int firstRound)
        : m_variant(bet.rules().variant)
    {
        for (int round = firstRound; round < bet.roundCount(); ++round) {
            const PerSeat<Move> &moves = bet.rounds()[round].moves;
            const Example example{contextOf(bet.rounds(), person, round, firstRound), moves[person],
                                  round};
            m_all.push_back(example);
            if (wasGuessed(m_variant, bet.rounds()[round], person))
                m_guessed.push_back(example);
        }
    }

    [[nodiscard]] bool wereGuessedAboveChance() const
    {
        return m_guessed.size() * movesOf(m_variant).size() > m_all.size();
    }

    /// How many more of the right guesses show the tell than chance would give. It is 0 if they are
    /// too few to be its examples.
    [[nodiscard]] double guessesExplainedBy(const Tell &tell) const
    {
        const auto applied = std::ranges::count_if(m_guessed, [&](const Example &one) {
            return tell.pattern.appliesIn(m_variant, one.context);
        });
        const std::size_t fitting = showing(tell, m_guessed).size();
        if (tell.record.hits <= tell.chance * tell.record.trials || fitting < maxExamples)
            return 0;
        return static_cast<double>(fitting) - tell.chance * static_cast<double>(applied);
    }

    /// Right guesses if there are enough, from the start, the middle and the end.
    [[nodiscard]] std::vector<Example> examplesOf(const Tell &tell) const
    {
        std::vector<Example> found = showing(tell, m_guessed);
        if (found.size() < maxExamples)
            found = showing(tell, m_all);
        if (found.size() <= maxExamples)
            return found;

        // Different hands show a rule better than the same hands three times.
        std::vector<Example> chosen;
        for (const std::size_t start : {std::size_t{0}, found.size() / 2, found.size() - 1}) {
            const auto cost = [&](const Example &one) {
                return std::tuple(std::ranges::count(chosen, one),
                                  std::ranges::count(chosen, one.context, &Example::context),
                                  std::abs(one.round - found[start].round));
            };
            chosen.push_back(std::ranges::min(found, {}, cost));
        }
        std::ranges::sort(chosen, {}, &Example::round);
        return chosen;
    }

private:
    [[nodiscard]] std::vector<Example> showing(const Tell &tell,
                                               const std::vector<Example> &throws) const
    {
        std::vector<Example> found;
        for (const Example &one : throws) {
            if (shows(m_variant, tell, one.context, one.move))
                found.push_back({relevantPart(one.context, tell.pattern), one.move, one.round});
        }
        return found;
    }

    Variant m_variant;
    std::vector<Example> m_all;
    std::vector<Example> m_guessed;
};

} // namespace

int Example::roundsBefore() const
{
    if (context.beforeLast)
        return 2;
    return context.last || context.faced ? 1 : 0;
}

MoveContext contextOf(std::span<const Round> rounds, Seat seat, int round, int firstRound)
{
    const auto moveOf = [&](Seat player, int index) {
        return index < firstRound ? std::nullopt : std::optional(rounds[index].moves[player]);
    };
    return {moveOf(seat, round - 2), moveOf(seat, round - 1), moveOf(opponentOf(seat), round - 1)};
}

MoveContext relevantPart(const MoveContext &context, const Pattern &pattern)
{
    using enum Habit::Action;
    using Kind = Pattern::Kind;
    const Habit &habit = pattern.habit;
    const auto isAnyOf = [&](std::initializer_list<Habit::Action> actions) {
        return std::ranges::count(actions, habit.action) > 0;
    };
    const bool needsTwo = pattern.kind == Kind::Cycle || pattern.kind == Kind::Return
                          || pattern.kind == Kind::Streak || habit.afterMoves.size() > 1;
    const bool needsLast = needsTwo || habit.afterPayoff || !habit.afterMoves.empty()
                           || isAnyOf({Repeat, BeatOwn, LoseToOwn});
    const bool needsFaced =
        habit.afterPayoff || habit.afterFacing || isAnyOf({CopyFaced, BeatFaced, LoseToFaced});
    return {needsTwo ? context.beforeLast : std::nullopt, needsLast ? context.last : std::nullopt,
            needsFaced ? context.faced : std::nullopt};
}

std::vector<Example> examplesIn(const MoveLog &log, const Tell &tell)
{
    std::vector<Example> found;
    for (const auto &[context, next] : log.entries()) {
        for (const Move move : movesOf(log.variant())) {
            if (next[move] == 0 || !shows(log.variant(), tell, context, move))
                continue;
            const MoveContext part = relevantPart(context, tell.pattern);
            const auto same = std::ranges::find_if(
                found, [&](const Example &one) { return one.context == part && one.move == move; });
            if (same == found.end())
                found.push_back({.context = part, .move = move, .times = next[move]});
            else
                same->times += next[move];
        }
    }
    std::ranges::stable_sort(found, std::greater{}, &Example::times);
    found.resize(std::min(found.size(), maxExamples));
    return found;
}

std::optional<Giveaway> Giveaway::of(const Match &bet, Seat person, int firstRound)
{
    const Variant variant = bet.rules().variant;
    const BetThrows throws(bet, person, firstRound);
    MoveLog log(variant);
    addGame(log, bet, person, firstRound);
    if (const std::vector<Tell> tells = findTells(log); !tells.empty())
        return Giveaway{tells.front(), true, throws.examplesOf(tells.front())};

    if (!throws.wereGuessedAboveChance())
        return std::nullopt;

    std::vector<Tell> suspects;
    for (const Pattern &pattern : patternsOf(variant))
        suspects.push_back(measure(log, pattern));
    const auto fit = [&](const Tell &tell) { return throws.guessesExplainedBy(tell); };
    const Tell best = std::ranges::max(suspects, {}, fit);
    if (fit(best) <= 0)
        return std::nullopt;
    return Giveaway{best, false, throws.examplesOf(best)};
}

} // namespace jokenpo
