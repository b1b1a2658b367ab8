#include "ui/history/predictability_chart.h"

#include "model/history/history_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plot.h"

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
    Plot::Line guessed{.color = colors().seats[Seat::One], .dots = Plot::Dots::Everywhere};
    Plot plot{.referenceName = tr("chance"),
              .range = {0, 0, 1, 100},
              .isPercent = true,
              .ends = std::pair(HistoryText::date(m_periods.front().start),
                                HistoryText::date(m_periods.back().start))};
    for (double left = 0; const PlayerStats::Period &period : m_periods) {
        guessed.points << QPointF(left + 0.5, 100 * period.guessed);
        plot.reference << QPointF(left, 100 * period.chance)
                       << QPointF(left + 1, 100 * period.chance);
        ++left;
    }
    plot.lines = {guessed};
    plot.paint(painter, rect());
}

} // namespace jokenpo
