#include "bots/champion/expert_stats.h"

#include "bots/champion/vectorised.h"
#include "bots/forecasting/portable_math.h"

#include <cmath>

namespace jokenpo::champion {
namespace {

// Indices into hitDecays of the short-term and the long-term decay of each two-part feature.
constexpr std::array accuracyHorizons{2, 4};
constexpr std::array residualHorizons{2, 4};
constexpr std::array payoffHorizons{1, 3};
constexpr float byResultDecay = 0.995F;

/// The factor that turns a sum with this variance into a z-score, scaled for the gating network.
PerExpert zScale(const PerExpert &variance)
{
    constexpr float unit = 0.25F;
    constexpr float smoothing = 0.1F;
    return perExpert([&](int expert) { return unit / std::sqrt(variance[expert] + smoothing); });
}

} // namespace

ExpertStats::ExpertStats(const MoveCycle &cycle)
    : m_cycle(cycle)
    , m_hitSums(allFamilies.size() * cycle.size())
{
    m_groups.reserve(m_hitSums.size());
    for (const ExpertFamily family : allFamilies) {
        for (Position rotation = 0; rotation < cycle.size(); ++rotation)
            m_groups.push_back({family, rotation});
    }
}

void ExpertStats::addRound(const Votes &votes, const Scores &forecast, Position own,
                           Position actual)
{
    vectorised([&] {
        const Scores payoffs = m_cycle.payoffsAgainst(oneHot(own));
        const Scores error = forecastError(actual, forecast);

        for (const ExpertFamily family : allFamilies)
            updateVoteSums(votes[family], m_voteSums[family]);
        for (std::size_t index = 0; index < m_groups.size(); ++index) {
            ExpertGroup &group = m_groups[index];
            HitSums &hitSums = m_hitSums[index];
            const ScoreMatrix &familyVotes = votes[group.family];
            const PerExpert hit = familyVotes.at(m_cycle, group.rotation, actual);
            const PerExpert residual = familyVotes.sumOverMoves(m_cycle, group.rotation, error);
            const PerExpert payoffAgainstUs =
                familyVotes.sumOverMoves(m_cycle, group.rotation, payoffs);

            for (std::size_t horizon = 0; horizon < hitDecays.size(); ++horizon)
                decayAndAdd(hitSums.hits[horizon], hitDecays[horizon], hit);
            decayAndAdd(hitSums.hitsByResult[m_lastResult], byResultDecay, hit);
            for (const int length : {0, 1}) {
                decayAndAdd(hitSums.residual[length], hitDecays[residualHorizons[length]],
                            residual);
                decayAndAdd(hitSums.payoffAgainstUs[length], hitDecays[payoffHorizons[length]],
                            payoffAgainstUs);
            }
            PerExpert &streak = group.features.values[ExpertFeatures::streak];
            streak = perExpert([&](int expert) {
                const float longer =
                    streak[expert] + (hit[expert] > 0.01F ? 0.1F : 0.F) * (1 - streak[expert]);
                return hit[expert] < -0.01F ? 0.F : longer;
            });
        }

        for (std::size_t horizon = 0; horizon < hitDecays.size(); ++horizon) {
            const float gain = portable::log(forecast[actual] / m_cycle.uniformChance())
                               / -portable::log(m_cycle.uniformChance());
            const float decay = hitDecays[horizon];
            decayAndAdd(m_match.values[MatchFeatures::forecastGain + horizon], decay,
                        (1 - decay) * larger(gain, -2));
        }
        m_lastResult = 1 - m_cycle.payoff(own, actual);
        ++m_rounds;
    });
}

void ExpertStats::updateVoteSums(const ScoreMatrix &votes, VoteSums &voteSums) const
{
    PerExpert variance;
    for (Position position = 0; position < m_cycle.size(); ++position)
        addScaled(variance, product(votes.byPosition[position], votes.byPosition[position]),
                  m_cycle.uniformChance());
    for (std::size_t horizon = 0; horizon < hitDecays.size(); ++horizon)
        decayAndAdd(voteSums.variance[horizon], hitDecays[horizon] * hitDecays[horizon], variance);
    decayAndAdd(voteSums.varianceByResult[m_lastResult], byResultDecay * byResultDecay, variance);
    const PerExpert maxScores = votes.maxScores(m_cycle);
    for (const int length : {0, 1})
        decayAndAdd(voteSums.maxScores[length], hitDecays[accuracyHorizons[length]], maxScores);
}

void ExpertStats::updateFeatures(const Votes &votes)
{
    vectorised([&] {
        for (const ExpertFamily family : allFamilies)
            updateFamilyFeatures(family, votes[family]);
        updateMatchFeatures();
    });
}

void ExpertStats::updateFamilyFeatures(ExpertFamily family, const ScoreMatrix &votes)
{
    const VoteSums &voteSums = m_voteSums[family];
    PerDecay scales;
    for (std::size_t horizon = 0; horizon < hitDecays.size(); ++horizon)
        scales[horizon] = zScale(voteSums.variance[horizon]);
    const PerExpert scaleByResult = zScale(voteSums.varianceByResult[m_lastResult]);
    ShortAndLong accuracyScales;
    for (const int length : {0, 1})
        accuracyScales[length] =
            perExpert([&](int expert) { return 2 / (voteSums.maxScores[length][expert] + 1); });
    const PerExpert confidence = votes.maxScores(m_cycle);

    for (Position rotation = 0; rotation < m_cycle.size(); ++rotation) {
        const int index = static_cast<int>(family) * m_cycle.size() + rotation;
        const HitSums &hitSums = m_hitSums[index];
        auto &features = m_groups[index].features.values;
        for (std::size_t horizon = 0; horizon < hitDecays.size(); ++horizon)
            features[ExpertFeatures::hits + horizon] =
                product(hitSums.hits[horizon], scales[horizon]);
        for (const int length : {0, 1}) {
            features[ExpertFeatures::accuracy + length] =
                product(hitSums.hits[accuracyHorizons[length]], accuracyScales[length]);
            features[ExpertFeatures::residual + length] =
                product(hitSums.residual[length], scales[residualHorizons[length]]);
            features[ExpertFeatures::payoffAgainstUs + length] =
                product(hitSums.payoffAgainstUs[length], scales[payoffHorizons[length]]);
        }
        features[ExpertFeatures::hitsAfterSameResult] =
            product(hitSums.hitsByResult[m_lastResult], scaleByResult);
        features[ExpertFeatures::confidence] = confidence;
    }
}

void ExpertStats::updateMatchFeatures()
{
    auto &features = m_match.values;
    for (int feature = 0; feature < ExpertFeatures::size; ++feature) {
        PerExpert best;
        for (const ExpertGroup &group : m_groups) {
            const PerExpert &values = group.features.values[feature];
            best = perExpert([&](int expert) { return larger(best[expert], values[expert]); });
        }
        features[MatchFeatures::best + feature] = maxOf(best, 0);
    }
    constexpr float roundsToHalve = 50;
    features[MatchFeatures::earliness] =
        roundsToHalve / (roundsToHalve + static_cast<float>(m_rounds));
    for (int result = 0; result < 3; ++result)
        features[MatchFeatures::result + result] = result == m_lastResult ? 1 : 0;
}

} // namespace jokenpo::champion
