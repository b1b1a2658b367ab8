#pragma once

#include "bots/table/bot_table.h"

#include <QCoreApplication>

namespace jokenpo {

/// The words for a table bot's cues, rows and columns. "It" is always the bot that the table
/// describes.
class TableText
{
    Q_DECLARE_TR_FUNCTIONS(TableText)

public:
    /// Who plays against the table: the reader, or some other player.
    enum class Against : std::uint8_t { You, Opponent };

    /// "Its last move".
    static QString cueName(Cue cue, Against against);

    /// What happened in the round before: "It played Rock".
    static QString rowName(TableShape shape, int row, Against against);

    /// A move's name, or "Stay", "Up" or "Down".
    static QString columnName(TableShape shape, int column);

    /// A sentence that says what those three mean.
    static QString shiftLegend();
};

} // namespace jokenpo
