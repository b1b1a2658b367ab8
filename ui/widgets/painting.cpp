#include "ui/widgets/painting.h"

#include "text/words.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace jokenpo {
namespace {

QPolygonF starShape(const QPointF &centre, double radius)
{
    QPolygonF shape;
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius / 2;
        shape << centre + QLineF::fromPolar(reach, 90 + 36 * corner).p2();
    }
    return shape;
}

} // namespace

CardPainter::CardPainter(QWidget *widget)
    : QPainter(widget)
    , m_baseFont(widget->font())
{
    setRenderHint(Antialiasing);
}

void CardPainter::fillRounded(const QRectF &box, double radius, const QColor &color)
{
    setPen(Qt::NoPen);
    setBrush(color);
    drawRoundedRect(box, radius, radius);
}

void CardPainter::strokeRounded(const QRectF &box, double radius, const QColor &color, double width)
{
    const double inset = width / 2;
    setPen(QPen(color, width));
    setBrush(Qt::NoBrush);
    drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
}

void CardPainter::label(const QRectF &box, Qt::Alignment alignment, const QString &text,
                        const QColor &color)
{
    const QString fitted = QFontMetricsF(font()).elidedText(text, Qt::ElideRight, box.width() + 1);
    setPen(color);
    QTextOption option(alignment | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::NoWrap);
    const double slack = fontMetrics().height(); // Avoids clipping text taller than `box`.
    drawText(box.adjusted(0, -slack, 0, slack), fitted, option);
}

void CardPainter::fittedLabel(const QRectF &box, Qt::Alignment alignment, const QString &text,
                              const QColor &color, double factor, QFont::Weight weight)
{
    constexpr double smallestFactor = 0.7;
    useFont(factor, weight);
    // In steps, because each new size has to be rendered anew.
    while (textWidth(text) > box.width() && factor > smallestFactor) {
        factor = std::max(smallestFactor, factor * 0.9);
        useFont(factor, weight);
    }
    label(box, alignment, text, color);
}

void CardPainter::paragraph(const QRectF &box, const QString &text, double factor,
                            const QColor &color, Qt::Alignment alignment)
{
    setPen(color); // With no pen, QPainter measures all text as empty.
    for (const double shrink : {1.0, 0.92, 0.84, 0.76}) {
        useFont(factor * shrink);
        if (boundingRect(box, Qt::TextWordWrap, text).height() <= box.height() + 1)
            break;
    }
    drawText(box, Qt::TextWordWrap | static_cast<int>(alignment), text);
}

void CardPainter::arrowHead(const QLineF &axis, const QColor &color)
{
    const QPointF across(-axis.dy() / 2, axis.dx() / 2);
    setPen(Qt::NoPen);
    setBrush(color);
    drawPolygon(QPolygonF({axis.p2(), axis.p1() + across, axis.p1() - across}));
}

void paintStar(QPainter &painter, const QPointF &centre, double radius)
{
    painter.setPen(QPen(colors().gold.darker(220), radius / 8));
    painter.setBrush(colors().gold);
    painter.drawPolygon(starShape(centre, radius));
}

void paintStarRow(QPainter &painter, const QRectF &box, int earned, int count,
                  const QColor &outline)
{
    const double radius = box.height() / 2;
    for (int index = 0; index < count; ++index) {
        const QPointF centre(box.left() + (1 + 2.2 * index) * radius, box.top() + 1.08 * radius);
        if (index < earned) {
            paintStar(painter, centre, radius);
        } else {
            painter.setPen(QPen(outline, radius / 10));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(starShape(centre, radius));
        }
    }
}

void CardPainter::useFont(double factor, QFont::Weight weight)
{
    setFont(scaledFont(m_baseFont, factor, weight));
}

double CardPainter::textWidth(const QString &text) const
{
    return QFontMetricsF(font()).horizontalAdvance(text);
}

double widestMoveName(const CardPainter &painter, std::span<const Move> moves)
{
    double widest = 0;
    for (const Move move : moves)
        widest = std::max(widest, painter.textWidth(Words::moveName(move)));
    return widest;
}

} // namespace jokenpo
