#include "bots/champion/track_records.h"

#include <cmath>

namespace jokenpo::champion {
namespace {

// Positions in hitDecays of the short and the long memory of each other record.
constexpr std::array accuracyMemory{2, 4};
constexpr std::array newsMemory{2, 4};
constexpr std::array threatMemory{1, 3};
constexpr float alikeDecay = 0.995F;

/// What turns a sum with this variance into a z-score, in units that suit the judge.
Row zScale(const Row &variance)
{
    constexpr float unit = 0.25F;
    constexpr float doubt = 0.1F;
    return rowOf([&](int seat) { return unit / std::sqrt(variance[seat] + doubt); });
}

} // namespace

TrackRecords::TrackRecords(const Wheel &wheel)
    : m_wheel(wheel)
    , m_winnings(allBenches.size() * wheel.size())
{
    m_juries.reserve(m_winnings.size());
    for (const Bench bench : allBenches) {
        for (Place turn = 0; turn < wheel.size(); ++turn)
            m_juries.push_back({bench, turn});
    }
}

JOKENPO_VECTORISED void TrackRecords::enter(const Votes &votes, const Scores &forecast, Place own,
                                            Place came)
{
    const Scores payoffs = m_wheel.payoffsAgainst(certain(own));
    const Scores surprise = surpriseAt(came, forecast);

    for (const Bench bench : allBenches)
        enterStakes(votes[bench], m_stakes[bench]);
    for (std::size_t index = 0; index < m_juries.size(); ++index) {
        Jury &jury = m_juries[index];
        Winnings &won = m_winnings[index];
        const Panel &panel = votes[jury.bench];
        const Row hit = panel.at(m_wheel, jury.turn, came);
        const Row news = panel.weighedBy(m_wheel, jury.turn, surprise);
        const Row threat = panel.weighedBy(m_wheel, jury.turn, payoffs);

        for (std::size_t memory = 0; memory < hitDecays.size(); ++memory)
            fade(won.hits[memory], hitDecays[memory], hit);
        fade(won.hitsAlike[m_lastResult], alikeDecay, hit);
        for (const int length : {0, 1}) {
            fade(won.news[length], hitDecays[newsMemory[length]], news);
            fade(won.threat[length], hitDecays[threatMemory[length]], threat);
        }
        Row &run = jury.record.features[Record::run];
        run = rowOf([&](int seat) {
            const float longer = run[seat] + (hit[seat] > 0.01F ? 0.1F : 0.F) * (1 - run[seat]);
            return hit[seat] < -0.01F ? 0.F : longer;
        });
    }

    for (std::size_t memory = 0; memory < hitDecays.size(); ++memory) {
        const float gain =
            std::log(forecast[came] / m_wheel.chance()) / -std::log(m_wheel.chance());
        const float decay = hitDecays[memory];
        fade(m_climate.features[Climate::success + memory], decay, (1 - decay) * larger(gain, -2));
    }
    m_lastResult = 1 - m_wheel.payoff(own, came);
    ++m_rounds;
}

void TrackRecords::enterStakes(const Panel &votes, Stakes &stakes) const
{
    Row variance;
    for (Place place = 0; place < m_wheel.size(); ++place)
        addScaled(variance, product(votes.places[place], votes.places[place]), m_wheel.chance());
    for (std::size_t memory = 0; memory < hitDecays.size(); ++memory)
        fade(stakes.variance[memory], hitDecays[memory] * hitDecays[memory], variance);
    fade(stakes.varianceAlike[m_lastResult], alikeDecay * alikeDecay, variance);
    const Row peaks = votes.peaks(m_wheel);
    for (const int length : {0, 1})
        fade(stakes.peaks[length], hitDecays[accuracyMemory[length]], peaks);
}

JOKENPO_VECTORISED void TrackRecords::review(const Votes &votes)
{
    for (const Bench bench : allBenches)
        reviewBench(bench, votes[bench]);
    reviewClimate();
}

void TrackRecords::reviewBench(Bench bench, const Panel &votes)
{
    const Stakes &stakes = m_stakes[bench];
    PerDecay scales;
    for (std::size_t memory = 0; memory < hitDecays.size(); ++memory)
        scales[memory] = zScale(stakes.variance[memory]);
    const Row scaleAlike = zScale(stakes.varianceAlike[m_lastResult]);
    ShortAndLong perPeak;
    for (const int length : {0, 1})
        perPeak[length] = rowOf([&](int seat) { return 2 / (stakes.peaks[length][seat] + 1); });
    const Row boldness = votes.peaks(m_wheel);

    for (Place turn = 0; turn < m_wheel.size(); ++turn) {
        const int index = static_cast<int>(bench) * m_wheel.size() + turn;
        const Winnings &won = m_winnings[index];
        auto &features = m_juries[index].record.features;
        for (std::size_t memory = 0; memory < hitDecays.size(); ++memory)
            features[Record::hits + memory] = product(won.hits[memory], scales[memory]);
        for (const int length : {0, 1}) {
            features[Record::accuracy + length] =
                product(won.hits[accuracyMemory[length]], perPeak[length]);
            features[Record::news + length] = product(won.news[length], scales[newsMemory[length]]);
            features[Record::threat + length] =
                product(won.threat[length], scales[threatMemory[length]]);
        }
        features[Record::alike] = product(won.hitsAlike[m_lastResult], scaleAlike);
        features[Record::boldness] = boldness;
    }
}

void TrackRecords::reviewClimate()
{
    auto &features = m_climate.features;
    for (int feature = 0; feature < Record::size; ++feature) {
        Row best;
        for (const Jury &jury : m_juries) {
            const Row &row = jury.record.features[feature];
            best = rowOf([&](int seat) { return larger(best[seat], row[seat]); });
        }
        features[Climate::best + feature] = largestOf(best, 0);
    }
    constexpr float halfYouth = 50;
    features[Climate::youth] = halfYouth / (halfYouth + static_cast<float>(m_rounds));
    for (int result = 0; result < 3; ++result)
        features[Climate::result + result] = result == m_lastResult ? 1 : 0;
}

} // namespace jokenpo::champion
