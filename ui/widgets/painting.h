#pragma once

#include "core/move.h"

#include <QPainter>

#include <span>

namespace jokenpo {

/// A QPainter with antialiasing on, and with helpers for drawing the game's own widgets.
class CardPainter : public QPainter
{
public:
    explicit CardPainter(QWidget *widget);

    void fillRounded(const QRectF &box, double radius, const QColor &color);

    /// Draws the outline entirely inside `box`.
    void strokeRounded(const QRectF &box, double radius, const QColor &color, double width = 2);

    /// One line of plain text, shortened with an ellipsis if it does not fit.
    void label(const QRectF &box, Qt::Alignment alignment, const QString &text,
               const QColor &color);

    /// Like label(), in the largest font up to `factor` times the widget's in which the text fits.
    void fittedLabel(const QRectF &box, Qt::Alignment alignment, const QString &text,
                     const QColor &color, double factor, QFont::Weight weight = QFont::Normal);

    /// Wrapped plain text in a font `factor` times the widget's, or a little smaller if need be.
    void paragraph(const QRectF &box, const QString &text, double factor, const QColor &color,
                   Qt::Alignment alignment = Qt::AlignLeft);

    /// `axis` runs from the middle of the arrowhead's base to its tip.
    void arrowHead(const QLineF &axis, const QColor &color);

    /// Sets the font to `factor` times the size of the widget's font.
    void useFont(double factor, QFont::Weight weight = QFont::Normal);

    [[nodiscard]] double textWidth(const QString &text) const;

private:
    QFont m_baseFont;
};

/// The length of the head for an arrow of this thickness.
inline double arrowHeadLength(double thickness)
{
    return 7 + 1.8 * thickness;
}

void paintStar(QPainter &painter, const QPointF &centre, double radius);

/// A row of `count` stars from the left of `box`, as tall as it. Those past `earned` are outlines.
void paintStarRow(QPainter &painter, const QRectF &box, int earned, int count,
                  const QColor &outline);

/// The width of the longest of these moves' names, in the painter's font.
double widestMoveName(const CardPainter &painter, std::span<const Move> moves);

} // namespace jokenpo
