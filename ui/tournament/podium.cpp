#include "ui/tournament/podium.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QImageReader>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

void paintDrawing(QPainter &painter, const QString &name, const QPointF &centre, double side)
{
    QImageReader reader(u":/art/%1.svg"_s.arg(name));
    reader.setScaledSize((QSizeF(side, side) * painter.device()->devicePixelRatio()).toSize());
    painter.drawImage(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), reader.read());
}

} // namespace

Podium::Podium(QWidget *parent)
    : Chart(parent)
{
    setObjectName(u"podium"_s);
}

void Podium::display(const Standings &standings, const QStringList &names, RankBy rankBy)
{
    m_steps.clear();
    QStringList lines;
    for (const Standing &row : standings.ranked()) {
        if (row.rank > 3)
            break;
        const QString score = rankBy == RankBy::Wins
                                  ? tr("Wins: %1").arg(Words::number(row.won))
                                  : tr("Points: %1").arg(Words::number(row.points));
        if (m_steps.isEmpty() || m_steps.back().rank != row.rank)
            m_steps << Step{row.rank, score, {}};
        m_steps.back().names << names[row.entrant];
        lines << u"%1. %2. %3"_s.arg(Words::number(row.rank), names[row.entrant], score);
    }
    describeAs(tr("Podium"), lines.join(u'\n'));
}

void Podium::paint(CardPainter &painter) const
{
    painter.fillRounded(rect(), 14, colors().card);
    paintConfetti(painter);
    const double stepWidth = width() * 0.3;
    const double floor = height() - 24;
    for (const Step &step : m_steps) {
        constexpr std::array places{0, -1, 1};
        const double stepHeight = height() * (0.46 - 0.09 * step.rank);
        const double centre = width() / 2.0 + places.at(step.rank - 1) * (stepWidth + 8);
        paintStep(painter, step,
                  {centre - stepWidth / 2, floor - stepHeight, stepWidth, stepHeight});
    }
}

void Podium::paintStep(CardPainter &painter, const Step &step, const QRectF &block) const
{
    constexpr std::array<QRgb, 3> metals{0xffd23f, 0xc9d2ee, 0xe8a468};
    const QColor engraving = Colors::light().text;
    const double scale =
        std::min(width() / (47.0 * heightOfLines(1)), height() / (31.0 * heightOfLines(1)));
    const double line = 1.7 * scale * heightOfLines(1);
    painter.fillRounded(block, 12, metals.at(step.rank - 1));
    painter.useFont(3 * scale, QFont::Bold);
    painter.label({block.left(), block.top() + 0.3 * line, block.width(), 1.8 * line},
                  Qt::AlignHCenter, Words::number(step.rank), engraving);
    painter.useFont(1.2 * scale);
    painter.label({block.left(), block.top() + 2 * line, block.width(), line}, Qt::AlignHCenter,
                  step.score, engraving);

    constexpr qsizetype maxNames = 3;
    QStringList names = step.names;
    if (names.size() > maxNames)
        names = names.first(maxNames - 1) << tr("and %L1 more").arg(names.size() - maxNames + 1);
    const double top = block.top() - line * (static_cast<double>(names.size()) + 0.2);
    if (step.rank == 1) {
        const double side = std::min(top * 0.7, block.width());
        const QPointF centre(block.center().x(), top - side * 0.55);
        paintDrawing(painter, u"rays"_s, centre, 1.7 * side);
        paintDrawing(painter, u"trophy"_s, centre, side);
    }
    QRectF row(block.left(), top, block.width(), line);
    for (const QString &name : std::as_const(names)) {
        painter.useFont(1.55 * scale, QFont::Bold);
        if (painter.textWidth(name) > row.width())
            painter.useFont(1.1 * scale, QFont::Bold);
        painter.label(row, Qt::AlignHCenter, name, colors().text);
        row.translate(0, line);
    }
}

void Podium::paintConfetti(CardPainter &painter) const
{
    Rng rng(1);
    for (int piece = 0; piece < 70; ++piece) {
        const double x = 12 + rng.fraction() * (width() - 24);
        const double y = 12 + rng.fraction() * rng.fraction() * height() * 0.5;
        painter.save();
        painter.translate(x, y);
        painter.rotate(360 * rng.fraction());
        painter.fillRounded({-6, -3.5, 12, 7}, 1, colors().moves[rng.pick(allMoves)]);
        painter.restore();
    }
}

} // namespace jokenpo
