#pragma once

#include "bots/table/bot_table.h"
#include "ui/art/skin.h"
#include "ui/widgets/painting.h"

#include <variant>

// The parts of a grid of cue by move. GridChart shows one, and TableGrid lets it be edited.

namespace jokenpo {

struct GridHeading
{
    QString name;
    std::variant<std::monostate, Move, Shift> icon;
    int skinTone = Skin::robotTone;

    static GridHeading ofColumn(TableShape shape, int column);
    static GridHeading ofRow(TableShape shape, int row, const QString &name);
};

struct GridCell
{
    QString text;
    QString detail;             ///< Smaller, under the text or beside it, if there is room.
    std::optional<double> heat; ///< From 0 to 1. With none, the cell has no background.
    bool isFaint = false;
    bool isTentative = false; ///< It gets a dashed outline, and hardly any heat.
    bool isMarked = false;    ///< It gets a gold outline.
    bool hasGoneUp = false;   ///< It gets that outline and "+1".
};

/// `scale` is the size of the text, as a multiple of the widget's font.
void paintGridCell(CardPainter &painter, const GridCell &cell, const QRectF &box, double scale);

/// The name, under its icon or, where that has no room, over its move's colour.
void paintColumnHeading(CardPainter &painter, const GridHeading &heading, const QRectF &box,
                        double scale);

/// The name, wrapped or shrunk as need be, after its icon if there is room.
void paintRowHeading(CardPainter &painter, const GridHeading &heading, QRectF box, double scale,
                     QFont::Weight weight = QFont::Normal);

} // namespace jokenpo
