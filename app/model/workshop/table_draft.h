#pragma once

#include "bots/table/bot_table.h"

#include <QObject>

namespace jokenpo {

/// A table that a person is filling in. They edit tickets, which are whole weights: the bot
/// draws one ticket from the row that applies.
class TableDraft : public QObject
{
    Q_OBJECT

public:
    /// Stands for BotTable::first wherever a row's number is expected.
    static constexpr int firstRound = -1;
    static constexpr int maxTickets = 99;

    using QObject::QObject;

    [[nodiscard]] const BotTable &table() const { return m_table; }

    /// Those of the other cues and variants.
    [[nodiscard]] const std::vector<BotTable> &otherTables() const { return m_otherTables; }
    /// Starts again from these tables.
    void reset(const BotTable &table, const std::vector<BotTable> &otherTables = {});

    /// Each cue and variant has a table of its own, which is kept while another is in use.
    void setCue(Cue cue);
    void setVariant(Variant variant);

    /// With no cue the first round follows the only row, unless reset() was given another for it.
    [[nodiscard]] bool hasOwnFirstRound() const;

    /// The shape that gives the row its columns. Those of the first round are always moves.
    [[nodiscard]] TableShape shapeOf(int row) const;
    [[nodiscard]] double share(int row, int column) const;

    /// Weights that are not small whole numbers are given to the nearest 1%, but stay as they are
    /// until their row is edited.
    [[nodiscard]] int tickets(int row, int column) const;

    void setTickets(int row, int column, int count);

    /// `count` may be negative, but the last ticket of a row stays.
    void addTickets(int row, int column, int count);
    void setAlways(int row, int column);
    void setEven(int row);

    /// Takes back the latest edit, or change of cue or variant, since reset().
    void undo();
    [[nodiscard]] bool canUndo() const { return !m_earlier.empty(); }

signals:
    void changed();

    /// Comes before changed() when the change is to a cell.
    void edited();

private:
    [[nodiscard]] const BotTable::Row &weights(int row) const;
    [[nodiscard]] BotTable::Row ticketsOf(int row) const;
    void setWeights(int row, const BotTable::Row &weights);
    void setShape(TableShape shape);
    void switchTo(TableShape shape);

    BotTable m_table = BotTable::uniform({Variant::Classic, Cue::TheirMove});
    std::vector<BotTable> m_otherTables;
    /// What m_table was before each change, the latest last.
    std::vector<BotTable> m_earlier;
};

} // namespace jokenpo
