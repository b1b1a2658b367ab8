#pragma once

#include "bots/forecasting/recent_rounds.h"

namespace jokenpo::mind_reader {

/// A mean that forgets: each entry multiplies the earlier ones by `decay`, and `doubt` more entries
/// of zero are assumed.
struct Memory
{
    float decay = 1;
    float smoothing = 0;
};

/// A fading mean of Scores for each situation of a context, measured from the context's origin.
class DecayingMeanTable
{
public:
    DecayingMeanTable(const Context &context, const Memory &memory, const RecentRounds &recent)
        : m_cycle(recent.cycle())
        , m_memory(memory)
        , m_table(context, recent)
    {
    }

    /// Enters `news` under the situation that held, and moves on to the one at the trail's end.
    void add(const Scores &observation, const RecentRounds &recent)
    {
        if (m_table.applies()) {
            Row &row = m_table.row();
            for (Position offset = 0; offset < m_cycle.size(); ++offset)
                decayAndAdd(row.sum[offset], m_memory.decay,
                            observation[m_cycle.up(m_table.origin(), offset)]);
            decayAndAdd(row.count, m_memory.decay, 1);
        }
        m_table.update(recent);
    }

    /// For the coming round.
    [[nodiscard]] Scores mean() const
    {
        Scores result{};
        const Row &row = m_table.row();
        addScaled(result, m_cycle.rotated(row.sum, m_table.origin()),
                  1 / (row.count + m_memory.smoothing));
        return result;
    }

private:
    struct Row
    {
        Scores sum{};
        float count = 0;
    };

    MoveCycle m_cycle;
    Memory m_memory;
    ContextTable<Row> m_table;
};

} // namespace jokenpo::mind_reader
