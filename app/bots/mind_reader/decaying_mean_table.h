#pragma once

#include "bots/forecasting/recent_rounds.h"

namespace jokenpo::mind_reader {

/// Settings of a decaying mean. Each new value multiplies the weight of the earlier ones by
/// `decay`. `smoothing` is added to the count, which pulls a mean of few values toward zero.
struct MeanSettings
{
    float decay = 1;
    float smoothing = 0;
};

/// A decaying mean of Scores for each value of a context, stored relative to its origin.
class DecayingMeanTable
{
public:
    DecayingMeanTable(const Context &context, const MeanSettings &settings,
                      const RecentRounds &recent)
        : m_cycle(recent.cycle())
        , m_settings(settings)
        , m_table(context, recent)
    {
    }

    /// Adds `observation` to the row that applied in the finished round, then selects the row for
    /// the coming round. `recent` must already include the finished round.
    void add(const Scores &observation, const RecentRounds &recent)
    {
        if (m_table.applies()) {
            Row &row = m_table.row();
            for (Position offset = 0; offset < m_cycle.size(); ++offset)
                decayAndAdd(row.sum[offset], m_settings.decay,
                            observation[m_cycle.up(m_table.origin(), offset)]);
            decayAndAdd(row.count, m_settings.decay, 1);
        }
        m_table.update(recent);
    }

    /// Call this after `recent` is cleared. The means are kept.
    void startMatch(const RecentRounds &recent) { m_table.update(recent); }

    /// The mean for the coming round, or zeros until enough rounds have been played.
    [[nodiscard]] Scores mean() const
    {
        Scores result{};
        if (!m_table.applies())
            return result;
        const Row &row = m_table.row();
        addScaled(result, m_cycle.rotated(row.sum, m_table.origin()),
                  1 / (row.count + m_settings.smoothing));
        return result;
    }

private:
    struct Row
    {
        Scores sum{};
        float count = 0;
    };

    MoveCycle m_cycle;
    MeanSettings m_settings;
    ContextTable<Row> m_table;
};

} // namespace jokenpo::mind_reader
