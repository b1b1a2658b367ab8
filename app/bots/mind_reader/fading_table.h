#pragma once

#include "bots/reading/trail.h"

namespace jokenpo::mind_reader {

/// A mean that forgets: each entry multiplies the earlier ones by `decay`, and `doubt` more entries
/// of zero are assumed.
struct Memory
{
    float decay = 1;
    float doubt = 0;
};

/// A fading mean of Scores for each situation of a context, measured from the context's origin.
class FadingTable
{
public:
    FadingTable(const Context &context, const Memory &memory, const Trail &trail)
        : m_wheel(trail.wheel())
        , m_memory(memory)
        , m_table(context, trail)
    {
    }

    /// Enters `news` under the situation that held, and moves on to the one at the trail's end.
    void enter(const Scores &news, const Trail &trail)
    {
        if (m_table.applies()) {
            Row &row = m_table.row();
            for (Place offset = 0; offset < m_wheel.size(); ++offset)
                fade(row.sum[offset], m_memory.decay, news[m_wheel.up(m_table.origin(), offset)]);
            fade(row.count, m_memory.decay, 1);
        }
        m_table.follow(trail);
    }

    /// For the coming round.
    [[nodiscard]] Scores mean() const
    {
        Scores result{};
        const Row &row = m_table.row();
        addScaled(result, m_wheel.turned(row.sum, m_table.origin()),
                  1 / (row.count + m_memory.doubt));
        return result;
    }

private:
    struct Row
    {
        Scores sum{};
        float count = 0;
    };

    Wheel m_wheel;
    Memory m_memory;
    ContextTable<Row> m_table;
};

} // namespace jokenpo::mind_reader
