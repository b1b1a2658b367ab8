#include "ui/history/predictability_chart.h"

#include "model/history/history_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PredictabilityChart::PredictabilityChart(QWidget *parent)
    : Chart(parent)
{
    setObjectName(u"predictability"_s);
    setHeightInLines(7);
}

void PredictabilityChart::display(std::vector<PlayerStats::Period> periods)
{
    m_periods = std::move(periods);
    QStringList lines;
    for (const PlayerStats::Period &period : m_periods)
        lines << tr("%1: %2 of %Ln move(s) guessed", nullptr, period.rounds)
                     .arg(HistoryText::date(period.start), Words::percent(period.guessed));
    setAccessibleName(tr("Predictability"));
    setAccessibleDescription(lines.isEmpty() ? emptyText() : lines.join(u'\n'));
    update();
}

QString PredictabilityChart::emptyText()
{
    return tr("It takes 20 unassisted rounds to draw the first point.");
}

void PredictabilityChart::paint(CardPainter &painter) const
{
    if (m_periods.empty()) {
        painter.paragraph(rect(), emptyText(), 1, colors().muted);
        return;
    }
    painter.useFont(0.85);
    const double line = heightOfLines(1);
    const QRectF plot =
        QRectF(rect()).adjusted(painter.textWidth(Words::percent(1)) + 8, line / 2, -6, -line);
    const auto heightOf = [&](double share) { return plot.bottom() - share * plot.height(); };
    for (const double share : {0.0, 0.5, 1.0}) {
        painter.fillRect(QRectF(plot.left(), std::floor(heightOf(share)), plot.width(), 1),
                         colors().hover);
        painter.label({0, heightOf(share) - line / 2, plot.left() - 6, line}, Qt::AlignRight,
                      Words::percent(share), colors().muted);
    }

    QPolygonF guessed;
    QPolygonF chance;
    const double pitch = plot.width() / static_cast<double>(m_periods.size());
    for (double left = plot.left(); const PlayerStats::Period &period : m_periods) {
        guessed << QPointF(left + pitch / 2, heightOf(period.guessed));
        chance << QPointF(left, heightOf(period.chance))
               << QPointF(left + pitch, heightOf(period.chance));
        left += pitch;
    }
    painter.setPen(QPen(colors().text, 1, Qt::DashLine));
    painter.drawPolyline(chance);
    painter.label({plot.left(), chance.back().y(), plot.width(), line}, Qt::AlignRight,
                  tr("chance"), colors().muted);
    painter.seriesLine(guessed, colors().seats[Seat::One]);
    for (const QPointF &point : std::as_const(guessed))
        painter.fillRounded({point - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5,
                            colors().seats[Seat::One]);

    const QRectF dates(plot.left(), plot.bottom(), plot.width(), line);
    painter.label(dates, Qt::AlignLeft, HistoryText::date(m_periods.front().start), colors().muted);
    painter.label(dates, Qt::AlignRight, HistoryText::date(m_periods.back().start), colors().muted);
}

} // namespace jokenpo
