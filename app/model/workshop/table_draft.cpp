#include "model/workshop/table_draft.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jokenpo {

void TableDraft::reset(const BotTable &table, const std::vector<BotTable> &otherTables)
{
    m_table = table;
    m_otherTables = otherTables;
    m_earlier.clear();
    emit changed();
}

void TableDraft::setCue(Cue cue)
{
    setShape({m_table.shape.variant, cue});
}

void TableDraft::setVariant(Variant variant)
{
    setShape({variant, m_table.shape.cue});
}

bool TableDraft::hasOwnFirstRound() const
{
    return m_table.shape.cue != Cue::None || m_table.first != m_table.rows.front();
}

TableShape TableDraft::shapeOf(int row) const
{
    return row == firstRound ? TableShape{m_table.shape.variant, Cue::None} : m_table.shape;
}

double TableDraft::share(int row, int column) const
{
    return row == firstRound ? m_table.chancesAfter(std::nullopt).values.at(column)
                             : m_table.shares(row).at(column);
}

int TableDraft::tickets(int row, int column) const
{
    return static_cast<int>(ticketsOf(row).at(column));
}

void TableDraft::setTickets(int row, int column, int count)
{
    BotTable::Row counts = ticketsOf(row);
    counts.at(column) = std::clamp(count, 0, maxTickets);
    setWeights(row, counts);
}

void TableDraft::addTickets(int row, int column, int count)
{
    const BotTable::Row counts = ticketsOf(row);
    if (std::accumulate(counts.begin(), counts.end(), 0.0) + count > 0)
        setTickets(row, column, tickets(row, column) + count);
}

void TableDraft::setAlways(int row, int column)
{
    BotTable::Row counts{};
    counts.at(column) = 1;
    setWeights(row, counts);
}

void TableDraft::setEven(int row)
{
    setWeights(row, BotTable::uniform(shapeOf(row)).rows.front());
}

void TableDraft::undo()
{
    if (!canUndo())
        return;
    const BotTable earlier = m_earlier.back();
    m_earlier.pop_back();
    if (earlier.shape == m_table.shape) {
        m_table = earlier;
        emit edited();
    } else {
        switchTo(earlier.shape);
    }
    emit changed();
}

const BotTable::Row &TableDraft::weights(int row) const
{
    return row == firstRound ? m_table.first : m_table.rows.at(row);
}

BotTable::Row TableDraft::ticketsOf(int row) const
{
    const auto isCount = [](double weight) {
        return weight <= maxTickets && weight == std::floor(weight);
    };
    if (std::ranges::all_of(weights(row), isCount))
        return weights(row);

    BotTable::Row counts{};
    int divisor = 0;
    for (int column = 0; column < shapeOf(row).columnCount(); ++column) {
        const int percent = qRound(100 * share(row, column));
        counts.at(column) = percent;
        divisor = std::gcd(divisor, percent);
    }
    for (double &count : counts)
        count /= divisor;
    return counts;
}

void TableDraft::setWeights(int row, const BotTable::Row &weights)
{
    if (weights == this->weights(row))
        return;
    m_earlier.push_back(m_table);
    if (!hasOwnFirstRound())
        m_table.first = m_table.rows.front() = weights;
    else
        (row == firstRound ? m_table.first : m_table.rows.at(row)) = weights;
    emit edited();
    emit changed();
}

void TableDraft::setShape(TableShape shape)
{
    if (shape == m_table.shape)
        return;
    m_earlier.push_back(m_table);
    switchTo(shape);
    emit changed();
}

void TableDraft::switchTo(TableShape shape)
{
    const auto kept = std::ranges::find(m_otherTables, shape, &BotTable::shape);
    std::swap(m_table, kept == m_otherTables.end()
                           ? m_otherTables.emplace_back(BotTable::uniform(shape))
                           : *kept);
}

} // namespace jokenpo
