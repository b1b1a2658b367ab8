#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// How long each record remembers, as the factor by which it fades in a round.
inline constexpr std::array hitDecays{0.6F, 0.85F, 0.95F, 0.985F, 0.999F};

/// What the judge is told about an expert in one turn of the wheel.
struct Record
{
    static constexpr int hits = 0; ///< Its votes for the moves that came, as a z-score per decay.
    static constexpr int accuracy =
        hits + hitDecays.size();               ///< Short and long: of the hits possible.
    static constexpr int news = accuracy + 2;  ///< Short and long: its hits net of the forecast.
    static constexpr int threat = news + 2;    ///< Short and long: its votes as moves against ours.
    static constexpr int run = threat + 2;     ///< Nears 1 as it goes on without a miss.
    static constexpr int alike = run + 1;      ///< Its hits after rounds that ended like the last.
    static constexpr int boldness = alike + 1; ///< Its highest vote for the coming round.
    static constexpr int size = boldness + 1;

    std::array<Row, size> features;
};

/// What the judge is told about the match as a whole.
struct Climate
{
    static constexpr int best = 0;                    ///< The highest of each Record feature.
    static constexpr int youth = best + Record::size; ///< Falls from 1 as the match goes on.
    static constexpr int success = youth + 1; ///< How well the forecast has done, per decay.
    static constexpr int result = success + hitDecays.size(); ///< 1 for the last round's result.
    static constexpr int size = result + 3;

    std::array<float, size> features{};
};

/// A panel of experts with their votes moved `turn` steps up the wheel, and its Record.
struct Jury
{
    Bench bench = Bench::Shares;
    Place turn = 0;
    Record record;
};

/// Keeps account of how every expert has done, in every turn of the wheel.
class TrackRecords
{
public:
    explicit TrackRecords(const Wheel &wheel);

    /// Enters a round, with the votes and the forecast that were made for it.
    void enter(const Votes &votes, const Scores &forecast, Place own, Place came);

    /// Brings the juries and the climate up to date, given the votes on the coming round.
    void review(const Votes &votes);

    [[nodiscard]] const std::vector<Jury> &juries() const { return m_juries; }
    [[nodiscard]] const Climate &climate() const { return m_climate; }

private:
    using PerDecay = std::array<Row, hitDecays.size()>;
    using PerResult = std::array<Row, 3>;
    using ShortAndLong = std::array<Row, 2>;

    /// Fading sums of what a panel staked, which no turn of the wheel changes.
    struct Stakes
    {
        PerDecay variance;
        PerResult varianceAlike;
        ShortAndLong peaks;
    };

    /// Fading sums of what a jury won.
    struct Winnings
    {
        PerDecay hits;
        PerResult hitsAlike;
        ShortAndLong news;
        ShortAndLong threat;
    };

    void enterStakes(const Panel &votes, Stakes &stakes) const;
    void reviewBench(Bench bench, const Panel &votes);
    void reviewClimate();

    Wheel m_wheel;
    int m_rounds = 0;
    int m_lastResult = 1; ///< 0 for the opponent's loss, 1 for a tie, 2 for their win.
    PerBench<Stakes> m_stakes;
    std::vector<Winnings> m_winnings; ///< By jury.
    std::vector<Jury> m_juries;
    Climate m_climate;
};

} // namespace jokenpo::champion
