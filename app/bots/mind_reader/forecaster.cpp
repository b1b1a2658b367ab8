#include "bots/mind_reader/forecaster.h"

#include <cmath>

namespace jokenpo::mind_reader {
namespace {

/// The chance in each round that a player takes up dice, or gives them up. A higher one keeps the
/// forecast too bold against dice.
constexpr float changeOfHeart = 0.0002F;

/// Calls `visit(weight, place)` for each crowd weight that applies to the coming round.
template <typename AnyWeights, typename Visit>
void visitCrowd(const Trail &trail, AnyWeights &weights, Visit visit)
{
    const Wheel &wheel = trail.wheel();
    if (wheel.size() != crowdPlaces)
        return;
    for (Place place = 0; trail.rounds() == 0 && place < crowdPlaces; ++place)
        visit(weights.firstMove[place], place);
    for (std::size_t table = 0; table < crowdContexts.size(); ++table) {
        const std::optional<Situation> now = trail.locate(crowdContexts[table].context);
        for (Place offset = 0; now && offset < crowdPlaces; ++offset)
            visit(weights.crowd[table][now->index * crowdPlaces + offset],
                  wheel.up(now->origin, offset));
    }
}

} // namespace

Forecaster::Forecaster(const Wheel &wheel, const Weights &weights)
    : m_wheel(wheel)
    , m_weights(&weights)
    , m_learner(wheel)
    , m_trust(clueSources().size())
{
    think();
}

void Forecaster::observe(Place move, Place faced)
{
    reviseTrust(move);
    reviseDice(move);
    m_learner.observe(move, faced, m_crowd);
    think();
}

Scores Forecaster::pushOf(std::size_t clue) const
{
    const ClueWeights &weights = m_weights->clues[clue];
    float weight = weights.forecast;
    for (std::size_t memory = 0; memory < trustDecays.size(); ++memory)
        weight += weights.trust[memory] * m_trust[clue][memory].level;
    Scores push{};
    addScaled(push, m_clues[clue], weight);
    return push;
}

void Forecaster::addGradient(Place came, float share, Weights &gradient) const
{
    const Scores crowdSurprise = surpriseAt(came, m_crowd);
    visitCrowd(trail(), gradient,
               [&](float &slope, Place place) { slope -= share * crowdSurprise[place]; });

    const Scores firstSurprise = surpriseAt(came, m_firstGuess);
    const Scores trustedSurprise = surpriseAt(came, m_trusted);
    for (std::size_t clue = 0; clue < m_clues.size(); ++clue) {
        ClueWeights &slopes = gradient.clues[clue];
        slopes.firstGuess -= share * dot(m_clues[clue], firstSurprise);
        const float slope = -share * dot(m_clues[clue], trustedSurprise);
        slopes.forecast += slope;
        for (std::size_t memory = 0; memory < trustDecays.size(); ++memory)
            slopes.trust[memory] += slope * m_trust[clue][memory].level;
    }
}

void Forecaster::think()
{
    Scores crowd{};
    visitCrowd(trail(), *m_weights, [&](float weight, Place place) { crowd[place] += weight; });
    m_learner.gather(m_wheel.centred(crowd), m_clues);

    Scores firstGuess{};
    Scores trusted{};
    for (std::size_t clue = 0; clue < m_clues.size(); ++clue) {
        addScaled(firstGuess, m_clues[clue], m_weights->clues[clue].firstGuess);
        addScaled(trusted, pushOf(clue));
    }
    m_crowd = m_wheel.softmax(crowd);
    m_firstGuess = m_wheel.softmax(firstGuess);
    m_trusted = m_wheel.softmax(trusted);

    m_forecast = {};
    addScaled(m_forecast, m_trusted, 1 - m_dice);
    addScaled(m_forecast, m_wheel.uniform(), m_dice);
}

void Forecaster::reviseTrust(Place came)
{
    constexpr float doubt = 0.02F;
    const Scores surprise = surpriseAt(came, m_firstGuess);
    for (std::size_t clue = 0; clue < m_clues.size(); ++clue) {
        const Scores &scores = m_clues[clue];
        const float mean = dot(scores, m_firstGuess);
        float variance = 0;
        for (Place place = 0; place < m_wheel.size(); ++place)
            variance += m_firstGuess[place] * (scores[place] - mean) * (scores[place] - mean);

        for (std::size_t memory = 0; const float decay : trustDecays) {
            Trust &trust = m_trust[clue][memory++];
            fade(trust.hits, decay, dot(scores, surprise));
            fade(trust.variance, decay * decay, variance);
            trust.level = trust.hits / std::sqrt(trust.variance + doubt);
        }
    }
}

void Forecaster::reviseDice(Place came)
{
    const float belief = m_dice * m_wheel.chance() / m_forecast[came];
    m_dice = std::lerp(belief, 1 - belief, changeOfHeart);
}

} // namespace jokenpo::mind_reader
