#include "ui/mind/reaction_heat_map.h"

#include "model/mind/forecast_model.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Paints a cell's percentage and count, on one line or two, in the largest font that fits. If they
/// still do not fit, the count is left out.
void paintFigures(CardPainter &painter, const QRectF &cell, const QString &share,
                  const QString &count, const QColor &color)
{
    const QString both = share + u" · "_s + count;
    painter.useFont(0.92);
    const double room = cell.width() - 4;
    const bool fitsOneLine = painter.textWidth(both) <= room;
    if (!fitsOneLine && cell.height() >= 1.4 * painter.fontMetrics().height()) {
        painter.useFont(0.8);
        const double half = cell.height() / 2;
        painter.label(cell.adjusted(0, 2, 0, -half), Qt::AlignHCenter, share, color);
        painter.label(cell.adjusted(0, half, 0, -2), Qt::AlignHCenter, count, color);
        return;
    }
    if (!fitsOneLine)
        painter.useFont(0.75);
    const QString text = fitsOneLine ? both : share + u'·' + count;
    painter.label(cell, Qt::AlignHCenter, painter.textWidth(text) <= room ? text : share, color);
}

} // namespace

ReactionHeatMap::ReactionHeatMap(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"reactionHeatMap"_s);
    connect(&mind, &ForecastModel::changed, this, &ReactionHeatMap::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Reaction matrix"));
        refresh();
    });
}

void ReactionHeatMap::refresh()
{
    const auto moves = movesOf(m_mind.variant());
    const auto rows = static_cast<double>(moves.size());
    setHeightInLines(1.05 * rows + 1, 3 * rows + 1);

    QStringList sentences;
    for (const Move cue : moves) {
        QStringList counts;
        for (const Move reply : moves) {
            counts << Words::moveName(reply) + u' '
                          + Words::number(m_mind.explanation().reactions().counts[cue][reply]);
        }
        sentences << tr("After %1: %2.").arg(Words::moveName(cue), counts.join(", "_L1));
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

void ReactionHeatMap::paint(CardPainter &painter) const
{
    const auto moves = movesOf(m_mind.variant());
    const auto count = static_cast<double>(moves.size());
    const double header = fontMetrics().height();
    painter.useFont(0.9, QFont::Bold);
    const double left = widestMoveName(painter, moves) + zoomed(18);
    const QSizeF pitch((width() - left - 2) / count, (height() - header) / count);
    const auto offset = [](Move move) { return static_cast<double>(move); };

    for (const Move move : moves) {
        const QRectF column(left + offset(move) * pitch.width(), 0, pitch.width(),
                            header - zoomed(4));
        painter.useFont(0.85);
        painter.label(column, Qt::AlignHCenter, Words::moveName(move), colors().muted);
        painter.fillRounded(
            {column.center().x() - zoomed(10), header - zoomed(3), zoomed(20), zoomed(2)}, 1,
            colors().moves[move]);

        const QRectF row(0, header + offset(move) * pitch.height(), width(), pitch.height());
        const bool isInUse = m_mind.explanation().reactions().cue == move;
        painter.fillRounded({zoomed(6), row.center().y() - zoomed(5), zoomed(3), zoomed(10)}, 1.5,
                            colors().moves[move]);
        painter.useFont(0.9, isInUse ? QFont::Bold : QFont::Normal);
        painter.label(row.adjusted(zoomed(13), 0, 0, 0), Qt::AlignLeft, Words::moveName(move),
                      colors().text);
        if (isInUse)
            painter.strokeRounded(row, 8, colors().text, 1.5);

        const double gap = pitch.height() > 28 ? 3 : 1.5;
        for (const Move reply : moves) {
            const QRectF cell({left + offset(reply) * pitch.width(), row.top()}, pitch);
            paintCell(painter, move, reply, cell.adjusted(1, gap, -1, -gap));
        }
    }
}

void ReactionHeatMap::paintCell(CardPainter &painter, Move cue, Move reply,
                                const QRectF &cell) const
{
    const Reactions reactions = m_mind.explanation().reactions();
    const MoveCounts &row = reactions.counts[cue];
    const bool isEmpty = totalOf(row) == 0;
    const double share = forecastFromCounts(m_mind.variant(), row)[reply];

    // The strongest cell is not the full accent colour, so that the same text colour is readable on
    // every cell.
    const double hottest = colors().text.lightnessF() > 0.5F ? 0.9 : 0.62;
    painter.fillRounded(cell, 5,
                        blend(colors().raised, colors().accent, isEmpty ? 0 : share * hottest));
    if (isEmpty)
        painter.label(cell, Qt::AlignHCenter, u"–"_s, colors().muted);
    else
        paintFigures(painter, cell, Words::percent(share), Words::number(row[reply]),
                     colors().text);

    const std::optional<Round> round = m_mind.playedRound();
    if (!round || reactions.cue != cue || round->moves[m_mind.subject()] != reply)
        return;
    const bool hasRoomForBadge = cell.height() > 1.1 * fontMetrics().height();
    const double outset = hasRoomForBadge ? 0 : 2;
    painter.strokeRounded(cell.adjusted(-outset, -outset, outset, outset), 5, colors().gold);
    if (!hasRoomForBadge)
        return;
    painter.useFont(0.72, QFont::Bold);
    const QRectF badge(cell.right() - zoomed(17), cell.top() - zoomed(7), zoomed(20), zoomed(12));
    painter.fillRounded(badge, badge.height() / 2, colors().gold);
    painter.label(badge, Qt::AlignHCenter, u"+1"_s, Qt::black);
}

} // namespace jokenpo
