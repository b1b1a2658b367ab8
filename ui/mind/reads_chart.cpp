#include "ui/mind/reads_chart.h"

#include "model/mind/mind_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ReadsChart::ReadsChart(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"readsChart"_s);
    setHeightInLines(3);
    connect(&mind, &ForecastModel::changed, this, &ReadsChart::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Reads against luck"));
        setToolTip(tr("Blind guesses stay inside the shaded band 19 times in 20."));
        refresh();
    });
}

void ReadsChart::refresh()
{
    const MindText text(m_mind);
    setAccessibleDescription((text.reads() + ". "_L1 + text.luck()).trimmed());
    update();
}

void ReadsChart::paint(CardPainter &painter) const
{
    constexpr int shortestAxis = 5;
    constexpr int maxPoints = 80; // So that a long match takes no longer to paint.
    const auto rateAt = [this](int round) { return m_mind.hitRate(m_mind.subject(), round); };
    const int played = m_mind.presenter().shown().roundCount();
    const int axis = std::max(played, shortestAxis);
    // Past the rounds played, the band goes on as if each round had a guess.
    const auto luckAt = [&](int round) {
        return LuckRange::of(m_mind.variant(), rateAt(round).guesses + std::max(0, round - played));
    };

    painter.useFont(0.8);
    const double line = painter.fontMetrics().height();
    const int most = std::max({1, rateAt(played).hits, qCeil(luckAt(axis).highest)});
    const int step = tickStep(most, std::clamp(qFloor(height() / line / 1.6), 1, 4));
    const int top = (most + step - 1) / step * step;
    const double left = painter.textWidth(Words::number(top)) + zoomed(8);
    const QRectF area = QRectF(rect()).adjusted(left, line / 2, -zoomed(5), -line / 2);
    const auto at = [&](int round, double hits) {
        return QPointF(area.left() + area.width() * round / axis,
                       area.bottom() - area.height() * hits / top);
    };

    QPolygonF band;
    QPolygonF reads;
    const int points = std::min(axis, maxPoints);
    for (int point = 0; point <= points; ++point) {
        const auto round = static_cast<int>(static_cast<qint64>(axis) * point / points);
        band.append(at(round, luckAt(round).highest));
        band.prepend(at(round, luckAt(round).lowest));
        if (round <= played)
            reads << at(round, rateAt(round).hits);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().hover);
    painter.drawPolygon(band);
    painter.setPen(QPen(colors().border, 1));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (int hits = 0; hits <= top; hits += step) {
        painter.label({0, at(0, hits).y() - line / 2, left - zoomed(6), line}, Qt::AlignRight,
                      Words::number(hits), colors().muted);
    }

    // The band's label keeps out of the way of the line.
    const LuckRange luck = luckAt(axis);
    const bool isLineHigh = rateAt(played).hits >= luck.mean || played < axis;
    const double labelY =
        at(axis, std::midpoint(luck.mean, isLineHigh ? luck.lowest : luck.highest)).y();
    if (luck.highest > 0)
        painter.label({area.left(), labelY - line / 2, area.width() - zoomed(8), line},
                      Qt::AlignRight, tr("luck"), colors().muted);

    const QColor color = colors().seats[opponentOf(m_mind.subject())];
    painter.seriesLine(reads, color);
    painter.setPen(QPen(color, zoomed(7), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(reads.back());
}

} // namespace jokenpo
