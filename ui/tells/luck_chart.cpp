#include "ui/tells/luck_chart.h"

#include "analysis/move_log.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plot.h"

namespace jokenpo {

LuckChart::LuckChart(const MoveLog &log, QWidget *parent)
    : Chart(parent)
    , m_log(log)
{
    setHeightInLines(4, 16);
}

void LuckChart::paint(CardPainter &painter) const
{
    const int rounds = m_log.rounds();
    const int points = std::clamp(rounds, 1, std::max(1, width() / 2));
    QPolygonF lead(1);
    QPolygonF band(1);
    for (qint64 point = 1; point <= points && rounds > 0; ++point) {
        const auto round = static_cast<int>(point * rounds / points);
        lead << QPointF(round, m_log.leads()[round - 1]);
        band.append({static_cast<double>(round), m_log.chanceLeadBound(round)});
        band.prepend({static_cast<double>(round), -m_log.chanceLeadBound(round)});
    }

    band << band.front();
    Plot{.lines = {{lead, colors().seats[Seat::One]}},
         .reference = band,
         .referenceName = tr("luck")}
        .paint(painter, rect());
}

} // namespace jokenpo
