#include "bots/champion/votes.h"

#include "bots/champion/vectorised.h"

namespace jokenpo::champion {
namespace {

/// Scores each possible reply: the sum over moves of their score × `valueOf(the reply's payoff)`.
template <typename ValueOf>
ScoreMatrix replies(const MoveCycle &cycle, const ScoreMatrix &predictions, ValueOf valueOf)
{
    ScoreMatrix scores;
    for (Position answer = 0; answer < cycle.size(); ++answer) {
        for (Position move = 0; move < cycle.size(); ++move)
            addScaled(scores.byPosition[answer], predictions.byPosition[move],
                      valueOf(cycle.payoff(answer, move)));
    }
    return scores;
}

/// Votes in proportion to the predictions. `smoothing` is added to their total, so that a small
/// total gives a weak vote.
void voteInProportion(const MoveCycle &cycle, const ScoreMatrix &predictions, Position rotation,
                      float smoothing, ScoreMatrix &votes)
{
    const PerExpert total = predictions.sumOverMoves(cycle, 0, {1, 1, 1, 1, 1});
    const PerExpert scale = perExpert([&](int expert) { return 1 / (total[expert] + smoothing); });
    const float chance = cycle.uniformChance();
    for (Position position = 0; position < cycle.size(); ++position) {
        const PerExpert &prediction = predictions.at(cycle, rotation, position);
        votes.byPosition[position] = perExpert([&](int expert) {
            return (prediction[expert] - chance * total[expert]) * scale[expert];
        });
    }
}

/// Votes for the move with the highest score, split among ties. That score must not be negative.
void voteForHighest(const MoveCycle &cycle, const ScoreMatrix &scores, Position rotation,
                    ScoreMatrix &votes)
{
    constexpr float rounding = 1e-4F;
    const PerExpert top = scores.maxScores(cycle);
    ScoreMatrix winners;
    for (Position position = 0; position < cycle.size(); ++position) {
        const PerExpert &score = scores.byPosition[position];
        winners.byPosition[position] = perExpert(
            [&](int expert) { return score[expert] + rounding >= top[expert] ? 1.F : 0.F; });
    }
    voteInProportion(cycle, winners, rotation, rounding, votes);
}

} // namespace

void castVotes(const MoveCycle &cycle, const ScoreMatrix &opponent, const ScoreMatrix &own,
               Votes &votes)
{
    vectorised([&] {
        constexpr Position same = 0;
        constexpr Position counter = 1;
        constexpr float smoothing = 1;
        const auto gain = [](int payoff) { return static_cast<float>(payoff); };
        const auto safety = [](int payoff) { return payoff < 0 ? 0.F : 1.F; };

        voteInProportion(cycle, opponent, same, smoothing, votes[ExpertFamily::Proportional]);
        voteForHighest(cycle, opponent, same, votes[ExpertFamily::Likeliest]);
        voteForHighest(cycle, own, counter, votes[ExpertFamily::CounterResponse]);
        voteForHighest(cycle, replies(cycle, own, gain), same, votes[ExpertFamily::BestResponse]);
        voteForHighest(cycle, replies(cycle, own, safety), same,
                       votes[ExpertFamily::SafestResponse]);
    });
}

} // namespace jokenpo::champion
