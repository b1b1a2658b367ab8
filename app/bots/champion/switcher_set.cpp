#include "bots/champion/switcher_set.h"

#include "bots/champion/vectorised.h"

#include <algorithm>

namespace jokenpo::champion {
namespace {

using RuleKind = ScoringRule::Kind;

constexpr float unusedSlotBias = -1e9F;

std::size_t windowOf(const ScoringRule &rule)
{
    return rule.kind == RuleKind::Window ? static_cast<std::size_t>(rule.parameter) : 0;
}

} // namespace

SwitcherSet::SwitcherSet(const MoveCycle &cycle, const Config &config)
    : m_cycle(cycle)
{
    const std::size_t ringSize = windowOf(std::ranges::max(config.scoringRules, {}, windowOf)) + 1;
    for (ExpertId strategy : config.strategies) {
        for (strategy.rotation = 0; strategy.rotation < (config.usesRotations ? cycle.size() : 1);
             ++strategy.rotation) {
            if (m_batches.empty() || m_batches.back().strategies.size() == familySize)
                m_batches.push_back({.payoffs = std::vector<PerExpert>(ringSize)});
            m_batches.back().strategies.push_back(strategy);
        }
    }

    // Unused slots get a bias that rules them out, except the first. That one always scores 0 and
    // votes for no move, so it models an opponent who falls back on random play.
    std::vector<BatchState> states;
    states.reserve(m_batches.size());
    for (const Batch &batch : m_batches)
        states.push_back({.biases = perExpert([&](int slot) {
                              return slot <= std::ssize(batch.strategies) ? 0 : unusedSlotBias;
                          })});
    for (const ScoringRule &rule : config.scoringRules)
        m_switchers.push_back({rule, states});
}

void SwitcherSet::score(Position own, Position actual)
{
    vectorised([&] {
        ++m_rounds;
        const Scores payoffs = m_cycle.payoffsAgainst(oneHot(own));
        for (std::size_t index = 0; Batch & batch : m_batches) {
            batch.payoffs[m_rounds % batch.payoffs.size()] =
                batch.moves.sumOverMoves(m_cycle, 0, payoffs);
            for (Switcher &switcher : m_switchers)
                addPayoffs(switcher.rule, batch, switcher.states[index].scores);
            ++index;
        }
        for (Switcher &switcher : m_switchers)
            updateBiases(switcher, actual);
    });
}

int SwitcherSet::vote(Votes &votes, int nextExpert)
{
    return vectorised([&] {
        for (Batch &batch : m_batches) {
            for (Position position = 0; position < m_cycle.size(); ++position) {
                for (int index = 0; const ExpertId &strategy : batch.strategies)
                    batch.moves.byPosition[position][index++] = votes[strategy.family].at(
                        m_cycle, strategy.rotation, position)[strategy.index];
            }
        }
        for (Switcher &switcher : m_switchers) {
            updateChances(switcher);
            switcher.vote = {};
            for (std::size_t index = 0; const Batch &batch : m_batches)
                batch.moves.addSumOverExperts(switcher.vote, m_cycle, 0,
                                              switcher.states[index++].chances);
        }
        for (const Switcher &switcher : m_switchers)
            votes[ExpertFamily::Switchers].set(nextExpert++, switcher.vote);
        return nextExpert;
    });
}

void SwitcherSet::addPayoffs(const ScoringRule &rule, const Batch &batch, PerExpert &scores) const
{
    const auto payoffsOf = [&](std::size_t roundsAgo) -> const PerExpert & {
        return batch.payoffs[(m_rounds + batch.payoffs.size() - roundsAgo) % batch.payoffs.size()];
    };
    const PerExpert latest = payoffsOf(0);
    switch (rule.kind) {
    case RuleKind::Decayed:
        decayAndAdd(scores, rule.parameter, latest);
        break;
    case RuleKind::Wins:
        decayAndAdd(scores, rule.parameter,
                    perExpert([&](int slot) { return larger(latest[slot], 0); }));
        break;
    case RuleKind::Window:
        addScaled(scores, latest, 1);
        addScaled(scores, payoffsOf(windowOf(rule)), -1);
        break;
    case RuleKind::Unbeaten:
        scores = perExpert([&](int slot) {
            return (latest[slot] < -0.25F ? 0.F : 1.F) * (scores[slot] + latest[slot]);
        });
        break;
    }
}

/// Takes one step of gradient ascent on the likelihood of the move that the opponent played.
void SwitcherSet::updateBiases(Switcher &switcher, Position actual) const
{
    constexpr float learningRate = 1.5F;
    constexpr float damping = 0.3F;
    const float expected = switcher.vote[actual];
    const float rate = learningRate / (m_cycle.uniformChance() + expected + damping);
    for (std::size_t index = 0; const Batch &batch : m_batches) {
        BatchState &state = switcher.states[index++];
        const PerExpert &hits = batch.moves.byPosition[actual];
        state.biases = perExpert([&](int slot) {
            return state.biases[slot] + rate * state.chances[slot] * (hits[slot] - expected);
        });
    }
}

void SwitcherSet::updateChances(Switcher &switcher)
{
    const float sharpness = switcher.rule.sharpness;
    for (BatchState &state : switcher.states)
        state.chances = perExpert(
            [&](int slot) { return sharpness * state.scores[slot] + state.biases[slot]; });
    softmaxAcross(switcher.states, [](BatchState &state) -> PerExpert & { return state.chances; });
}

} // namespace jokenpo::champion
