#include "ui/grid/grid_painting.h"

#include "text/table_text.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace jokenpo {
namespace {

void paintIconOf(CardPainter &painter, const GridHeading &heading, const QRectF &box)
{
    if (const Move *move = std::get_if<Move>(&heading.icon)) {
        paintMoveIcon(painter, *move, heading.skinTone, box);
    } else if (const Shift *shift = std::get_if<Shift>(&heading.icon)) {
        const double angle = std::array{0, 90, 270}.at(static_cast<std::size_t>(*shift));
        const QPointF reach = QLineF::fromPolar(0.4 * box.height(), angle).p2();
        painter.setPen(roundPen(colors().muted, box.height() / 8));
        painter.drawLine(box.center() - 0.8 * reach, box.center());
        painter.arrowHead({box.center() - 0.1 * reach, box.center() + reach}, colors().muted);
    }
}

} // namespace

GridHeading GridHeading::ofColumn(TableShape shape, int column)
{
    const QString name = TableText::columnName(shape, column);
    return shape.cue == Cue::Result ? GridHeading{name, static_cast<Shift>(column)}
                                    : GridHeading{name, allMoves.at(column)};
}

GridHeading GridHeading::ofRow(TableShape shape, int row, const QString &name)
{
    const bool isOneMove = shape.cue == Cue::OwnMove || shape.cue == Cue::TheirMove;
    return isOneMove ? GridHeading{name, allMoves.at(row)} : GridHeading{name};
}

void paintGridCell(CardPainter &painter, const GridCell &cell, const QRectF &box, double scale)
{
    const double line = scale * heightOfLines(1);
    const double radius = std::min(0.35 * line, box.height() / 4);
    if (cell.isTentative) {
        painter.setPen(QPen(colors().border, scale, Qt::DashLine));
        painter.setBrush(blend(colors().card, colors().accent, 0.13 * cell.heat.value_or(0)));
        painter.drawRoundedRect(box, radius, radius);
    } else if (cell.heat) {
        painter.fillRounded(box, radius, colors().heat(*cell.heat));
    }

    QRectF textBox = box.adjusted(1, 0, -1, 0);
    QRectF detailBox;
    if (!cell.detail.isEmpty() && box.height() >= 1.6 * line) {
        textBox = {textBox.left(), box.center().y() - 0.85 * line, textBox.width(), line};
        detailBox = textBox.translated(0, 0.8 * line);
    } else if (!cell.detail.isEmpty() && box.width() >= 3.2 * line) {
        textBox.setWidth(0.45 * textBox.width());
        detailBox = box.adjusted(textBox.width(), 0, -2, 0);
    }
    const QColor color = cell.isFaint ? colors().muted : colors().text;
    painter.fittedLabel(textBox, Qt::AlignHCenter, cell.text, color, scale,
                        cell.isFaint || !cell.heat ? QFont::Normal : QFont::Bold);
    if (detailBox.isValid())
        painter.fittedLabel(detailBox, Qt::AlignHCenter, cell.detail, color, 0.78 * scale);

    if (cell.isMarked || cell.hasGoneUp) {
        const double outside =
            cell.isMarked ? 2 * scale : 1; // A thick outline would touch the text.
        painter.strokeRounded(box.adjusted(-outside, -outside, outside, outside), radius,
                              colors().gold, (cell.isMarked ? 3 : 2) * scale);
    }
    if (!cell.hasGoneUp)
        return;
    const QRectF badge(box.right() - 0.95 * line, box.top() - 0.4 * line, 1.1 * line, 0.68 * line);
    painter.fillRounded(badge, badge.height() / 2, colors().gold);
    painter.useFont(0.68 * scale, QFont::Bold);
    painter.label(badge, Qt::AlignHCenter, QStringLiteral("+1"), Qt::black);
}

void paintColumnHeading(CardPainter &painter, const GridHeading &heading, const QRectF &box,
                        double scale)
{
    const double line = scale * heightOfLines(1);
    QRectF name(box.left() + 1, box.bottom() - line, box.width() - 2, line);
    if (box.height() >= 2 * line) {
        paintIconOf(painter, heading, box.adjusted(0, 1, 0, -line));
    } else if (const Move *move = std::get_if<Move>(&heading.icon)) {
        const QRectF bar(box.center().x() - 0.7 * line, box.bottom() - line / 4, 1.4 * line,
                         line / 8);
        painter.fillRounded(bar, bar.height() / 2, colors().moves[*move]);
        name.translate(0, -line / 5);
    }
    painter.fittedLabel(name, Qt::AlignHCenter, heading.name, colors().text, 0.88 * scale);
}

void paintRowHeading(CardPainter &painter, const GridHeading &heading, QRectF box, double scale,
                     QFont::Weight weight)
{
    const double line = scale * heightOfLines(1);
    if (const double side = std::min(box.height() - 4, 0.3 * box.width());
        heading.icon.index() > 0 && side >= 1.5 * line) {
        paintIconOf(painter, heading, {box.left(), box.center().y() - side / 2, side, side});
        box.setLeft(box.left() + side + 0.4 * line);
    }
    const int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    painter.setPen(colors().text); // With no pen, QPainter measures all text as empty.
    for (const double size : {0.95, 0.85, 0.75}) {
        painter.useFont(size * scale, weight);
        if (box.contains(painter.boundingRect(box, flags, heading.name))) {
            painter.drawText(box, flags, heading.name);
            return;
        }
    }
    painter.label(box, Qt::AlignLeft, heading.name, colors().text);
}

} // namespace jokenpo
