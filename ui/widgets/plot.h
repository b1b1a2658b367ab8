#pragma once

#include "ui/widgets/painting.h"

namespace jokenpo {

/// Lines over two axes, in the units of their data.
struct Plot
{
    enum class Dots : std::uint8_t { None, AtEnd, Everywhere };

    struct Line
    {
        QPolygonF points;
        QColor color;
        Dots dots = Dots::None;
        bool hasSquareDots = false; ///< So that colour alone does not tell two lines apart.
    };

    std::vector<Line> lines;
    /// What luck would give, with its name. It is a shaded band, which starts at its lower right
    /// corner, or a dashed line if it is open.
    QPolygonF reference;
    QString referenceName;

    QRectF range{0, 0, 1, 1}; ///< The least that the axes cover. Its top is the lowest value.
    bool isPercent = false;
    /// Replaces the numbers along the bottom with a label at each end. Two empty ones take no room.
    std::optional<std::pair<QString, QString>> ends;

    /// Returns the transform from the data's units to the painter's.
    QTransform paint(CardPainter &painter, const QRectF &box) const;
};

} // namespace jokenpo
