#pragma once

#include "bots/table/bot_table.h"

#include <QCoreApplication>

namespace jokenpo {

/// The words for a table bot's cues, rows and columns.
class TableText
{
    Q_DECLARE_TR_FUNCTIONS(TableText)

public:
    /// The reader's own bot speaks as "I". A bot that the reader plays against is "it".
    enum class Owner : std::uint8_t { Reader, Opponent };

    /// "Its last move".
    static QString cueName(Cue cue, Owner owner);

    /// What happened in the round before: "It played Rock".
    static QString rowName(TableShape shape, int row, Owner owner);

    /// A move's name, or "Stay", "Up" or "Down".
    static QString columnName(TableShape shape, int column);

    /// A sentence that says what those three mean.
    static QString shiftLegend();
};

} // namespace jokenpo
