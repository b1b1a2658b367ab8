#include "ui/widgets/axes.h"

#include "text/words.h"
#include "ui/theme/theme.h"

namespace jokenpo {

Axes::Axes(CardPainter &painter, const QRectF &box, const QRectF &range)
    : m_range(range.united({0, 0, 1, 1}))
{
    painter.useFont(0.85);
    const double line = painter.fontMetrics().height();
    const auto widthOf = [&](double value) {
        return painter.textWidth(Words::number(qRound(value)));
    };
    m_plot = box.adjusted(std::max(widthOf(m_range.top()), widthOf(m_range.bottom())) + 10,
                          line / 2, -widthOf(m_range.right()) / 2 - 6, -line);
    m_toPlot = QTransform::fromTranslate(m_plot.left(), m_plot.bottom())
                   .scale(m_plot.width() / m_range.width(), -m_plot.height() / m_range.height())
                   .translate(0, -m_range.top());
}

void Axes::paint(CardPainter &painter) const
{
    const double line = painter.fontMetrics().height();
    const int valueStep =
        tickStep(qCeil(m_range.height()), std::clamp(qRound(m_plot.height() / line / 1.5), 2, 5));
    for (int value = qCeil(m_range.top()) / valueStep * valueStep; value <= m_range.bottom();
         value += valueStep) {
        const double y = std::floor(m_toPlot.map(QPointF(0, value)).y());
        painter.fillRect(QRectF(m_plot.left(), y, m_plot.width(), 1),
                         value == 0 ? colors().muted : colors().hover);
        painter.label({0, y - line / 2, m_plot.left() - 6, line}, Qt::AlignRight,
                      Words::number(value), colors().muted);
    }
    const double labelWidth = painter.textWidth(Words::number(qRound(m_range.right()))) + line;
    const int roundStep = tickStep(qRound(m_range.width()),
                                   std::clamp(static_cast<int>(m_plot.width() / labelWidth), 1, 6));
    for (int round = 0; round <= m_range.right(); round += roundStep) {
        painter.label({m_toPlot.map(QPointF(round, 0)).x() - labelWidth / 2, m_plot.bottom(),
                       labelWidth, line},
                      Qt::AlignHCenter, Words::number(round), colors().muted);
    }
}

} // namespace jokenpo
