#include "challenges/rule_levels.h"

#include "bots/rule/rule_bot.h"

#include <algorithm>
#include <bitset>

// Every daily mystery, past and future, follows from the lists in this file and their order.

namespace jokenpo {
namespace {

constexpr std::array everyCondition{Condition::None,          Condition::IWon,
                                    Condition::ILost,         Condition::WeTied,
                                    Condition::YouRepeated,   Condition::YouThrewRock,
                                    Condition::YouThrewPaper, Condition::YouThrewScissors};
constexpr std::array everySource{Action::Source::MyLast, Action::Source::YourLast,
                                 Action::Source::MyEarlier, Action::Source::YourEarlier};
constexpr std::array threeMoves{Move::Rock, Move::Paper, Move::Scissors};

constexpr int actionCount = 3 + 3 * everySource.size();
constexpr int wordingCount =
    actionCount + (everyCondition.size() - 1) * actionCount * (actionCount - 1);

/// By the indexes of allWordings(), and of LastTwoRounds.
using Wordings = std::bitset<wordingCount>;
using States = std::bitset<LastTwoRounds::count>;

/// A rule's move in each state.
using Behaviour = std::array<Move, LastTwoRounds::count>;

std::vector<Rule> listWordings()
{
    using enum Action::Kind;
    std::vector<Action> actions{{Rock}, {Paper}, {Scissors}};
    for (const Action::Source source : everySource)
        actions.insert(actions.end(),
                       {{SameAs, source}, {WhatBeats, source}, {WhatLosesTo, source}});
    std::vector<Rule> rules;
    for (const Condition condition : everyCondition) {
        for (const Action &then : actions) {
            for (const Action &otherwise : actions) {
                if ((then == otherwise) == (condition == Condition::None))
                    rules.push_back({condition, then, otherwise});
            }
        }
    }
    return rules;
}

Wordings offeredAt(int level)
{
    Wordings offered;
    for (int index = 0; index < wordingCount; ++index)
        offered[index] = isOfferedAt(level, allWordings()[index]);
    return offered;
}

/// As LastTwoRounds::after(), on indexes.
int stateAfter(int state, Move mine, Move yours)
{
    return 27 * static_cast<int>(mine) + 9 * static_cast<int>(yours) + state / 9;
}

/// The states that can be reached from every state. A rule whose openings lead to separate sets of
/// states has none.
States recurringStates(const Behaviour &behaviour)
{
    std::array<States, LastTwoRounds::count> reached;
    for (int state = 0; state < LastTwoRounds::count; ++state) {
        for (const Move yours : threeMoves)
            reached[state].set(stateAfter(state, behaviour[state], yours));
    }
    // Warshall's algorithm.
    for (int middle = 0; middle < LastTwoRounds::count; ++middle) {
        for (States &states : reached) {
            if (states[middle])
                states |= reached[middle];
        }
    }
    States common = States().set();
    for (const States &states : reached)
        common &= states;
    return common;
}

/// Rules out wordings by the moves that it sees, many at a time.
class Reasoner
{
public:
    Reasoner()
    {
        for (int state = 0; state < LastTwoRounds::count; ++state) {
            const LastTwoRounds last = LastTwoRounds::at(state);
            for (int index = 0; const Rule &rule : allWordings()) {
                const Move move = m_behaviours[index][state] = rule.moveAfter(last);
                m_throwing[state][static_cast<int>(move)].set(index++);
            }
        }
    }

    [[nodiscard]] const Behaviour &behaviourOf(int wording) const { return m_behaviours[wording]; }

    /// The wordings that behave like this in all of these states.
    [[nodiscard]] Wordings agreeing(const Behaviour &behaviour, const States &states) const
    {
        Wordings found = Wordings().set();
        for (int state = 0; state < LastTwoRounds::count; ++state) {
            if (states[state])
                found &= m_throwing[state][static_cast<int>(behaviour[state])];
        }
        return found;
    }

    /// The random throws after which none of the `wrong` wordings fits the log, up to `limit`.
    int throwsToRuleOut(Wordings wrong, const Behaviour &behaviour, int limit, Rng &rng) const
    {
        auto state = static_cast<int>(rng.below(LastTwoRounds::count));
        int throws = openingRounds;
        for (; wrong.any() && throws < limit; ++throws) {
            wrong &= m_throwing[state][static_cast<int>(behaviour[state])];
            state = stateAfter(state, behaviour[state], rng.pick(threeMoves));
        }
        return throws;
    }

    /// The wordings that fit the log of a player who starts in this state and throws only Rock.
    [[nodiscard]] Wordings fittingOnlyRock(const Behaviour &behaviour, int state) const
    {
        States seen;
        for (; !seen[state]; state = stateAfter(state, behaviour[state], Move::Rock))
            seen.set(state);
        return agreeing(behaviour, seen);
    }

private:
    std::vector<Behaviour> m_behaviours = std::vector<Behaviour>(wordingCount);
    /// By state and move.
    std::vector<std::array<Wordings, 3>> m_throwing =
        std::vector<std::array<Wordings, 3>>(LastTwoRounds::count);
};

bool throwsEveryMove(const Behaviour &behaviour, const States &states)
{
    std::bitset<3> thrown;
    for (int state = 0; state < LastTwoRounds::count; ++state) {
        if (states[state])
            thrown.set(static_cast<int>(behaviour[state]));
    }
    return thrown.all();
}

/// Empty if the reasoner needs long more than one time in ten.
std::optional<int> parOf(const Reasoner &reasoner, int wording, const Wordings &wrong)
{
    constexpr int tooLong = 40;
    std::array<int, 41> throws{};
    Rng rng(wording);
    for (int &count : throws)
        count = reasoner.throwsToRuleOut(wrong, reasoner.behaviourOf(wording), tooLong, rng);
    std::ranges::sort(throws);
    if (throws[throws.size() * 9 / 10] == tooLong)
        return std::nullopt;
    return throws[throws.size() / 2];
}

/// Whether a player who throws only Rock, and calls any sentence that fits, is often right.
bool yieldsToRock(const Reasoner &reasoner, const Behaviour &behaviour, const Wordings &offered,
                  const Wordings &alike)
{
    constexpr int maxPercent = 20;
    std::size_t percents = 0;
    for (const Move first : threeMoves) {
        for (const Move second : threeMoves) {
            const int state = LastTwoRounds{.myLast = second, .myEarlier = first}.index();
            const Wordings fitting = reasoner.fittingOnlyRock(behaviour, state) & offered;
            percents += 100 * (fitting & alike).count() / fitting.count();
        }
    }
    return percents > maxPercent * threeMoves.size() * threeMoves.size();
}

std::vector<RatedRule> listFitRules(int level)
{
    const Reasoner reasoner;
    const Wordings offered = offeredAt(level);
    Wordings easier;
    for (int below = 1; below < level; ++below)
        easier |= offeredAt(below);

    std::vector<RatedRule> fit;
    Wordings unseen = offered & ~easier;
    for (int index = 0; index < wordingCount; ++index) {
        if (!unseen[index])
            continue;
        const Behaviour &behaviour = reasoner.behaviourOf(index);
        const States states = recurringStates(behaviour);
        if (!throwsEveryMove(behaviour, states))
            continue;
        const Wordings alike = reasoner.agreeing(behaviour, states);
        unseen &= ~alike;
        if ((alike & easier).any()
            || (level > 1 && yieldsToRock(reasoner, behaviour, offered, alike)))
            continue;
        if (const std::optional<int> par = parOf(reasoner, index, offered & ~alike))
            fit.push_back({allWordings()[index], *par});
    }
    return fit;
}

template <int Level>
const std::vector<RatedRule> &keptFitRules()
{
    static const std::vector<RatedRule> rules = listFitRules(Level);
    return rules;
}

} // namespace

std::span<const Condition> conditionsAt(int level)
{
    const std::span<const Condition> all = everyCondition;
    if (level == 1)
        return all.first(1);
    return level == 2 ? all.subspan(1, 3) : all.subspan(1);
}

std::span<const Action::Source> sourcesAt(int level)
{
    return std::span(everySource).first(level == 2 || level == 3 ? 2 : everySource.size());
}

const std::vector<Rule> &allWordings()
{
    static const std::vector<Rule> rules = listWordings();
    return rules;
}

bool isOfferedAt(int level, const Rule &rule)
{
    const auto has = [](const auto &choices, auto choice) {
        return std::ranges::find(choices, choice) != choices.end();
    };
    return has(conditionsAt(level), rule.condition) && has(sourcesAt(level), rule.then.source)
           && has(sourcesAt(level), rule.otherwise.source);
}

const std::vector<RatedRule> &fitRulesAt(int level)
{
    return std::array{keptFitRules<1>, keptFitRules<2>, keptFitRules<3>, keptFitRules<4>}.at(level
                                                                                             - 1)();
}

} // namespace jokenpo
