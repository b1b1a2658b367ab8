#include "ui/mind/reaction_matrix_view.h"

#include "model/mind/guess.h"
#include "model/mind/mind_text.h"
#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The lines of text above the cells, for the headings, and below them, for the formula and a note.
constexpr double headingLines = 1.1;
constexpr double footnoteLines = 2.2;

bool isTentative(const MoveCounts &row)
{
    return totalOf(row) < minCountsToTrust;
}

/// "8", or "8→9" for a count that the round on the screen raises, if that fits.
QString countText(const CardPainter &painter, int count, bool goesUp, double room)
{
    if (!goesUp)
        return Words::number(count);
    const QString both = Words::number(count) + u'→' + Words::number(count + 1);
    return painter.textWidth(both) * 0.75 <= room ? both : Words::number(count + 1);
}

} // namespace

ReactionMatrixView::ReactionMatrixView(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"reactionMatrix"_s);
    connect(&mind, &ForecastModel::changed, this, &ReactionMatrixView::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Reaction matrix"));
        refresh();
    });
}

void ReactionMatrixView::refresh()
{
    m_reactions = m_mind.explanation().reactions();
    const auto moves = movesOf(m_mind.variant());
    setHeightInLines(1.25 * static_cast<double>(moves.size()) + headingLines + footnoteLines);

    QStringList sentences{MindText(m_mind).formula() + u'.'};
    for (const Move cue : moves) {
        QStringList counts;
        for (const Move reply : moves)
            counts << Words::moveName(reply) + u' ' + Words::number(m_reactions.counts[cue][reply]);
        sentences << tr("After %1: %2; %3 in all.")
                         .arg(Words::moveName(cue), counts.join(", "_L1),
                              Words::number(totalOf(m_reactions.counts[cue])));
        if (isTentative(m_reactions.counts[cue]))
            sentences << tr("Too few to trust.");
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

std::optional<Move> ReactionMatrixView::replyCountedIn(Move cue) const
{
    const std::optional<Round> round = m_mind.playedRound();
    if (!round || m_reactions.cue != cue)
        return std::nullopt;
    return round->moves[m_mind.subject()];
}

ReactionMatrixView::Grid ReactionMatrixView::layOut(CardPainter &painter) const
{
    const auto moves = movesOf(m_mind.variant());
    const auto count = static_cast<double>(moves.size());
    const double plainLine = heightOfLines(1);
    const double fit = std::min(height() / (2.2 * count + headingLines + footnoteLines),
                                width() / (4 * count + 11));

    Grid grid;
    grid.textScale = std::max(1.0, std::floor(4 * fit / plainLine) / 4);
    grid.line = grid.textScale * plainLine;
    grid.hasIcons = grid.textScale > 1.2;
    painter.useFont(0.9 * grid.textScale, QFont::Bold);
    const double names = widestMoveName(painter, moves) + (grid.hasIcons ? 3.2 : 0.75) * grid.line;
    const double totals = std::max(2.5 * grid.line, (width() - names) / (count + 1) * 0.7);
    grid.cells = QRectF(rect()).adjusted(names, headingLines * grid.line, -totals,
                                         -footnoteLines * grid.line);
    grid.pitch = grid.cells.size() / count;
    return grid;
}

void ReactionMatrixView::paint(CardPainter &painter) const
{
    const Grid grid = layOut(painter);
    paintHeadings(painter, grid);
    for (const Move cue : movesOf(m_mind.variant()))
        paintRow(painter, grid, cue);
    paintFootnotes(painter, grid);
}

void ReactionMatrixView::paintHeadings(CardPainter &painter, const Grid &grid) const
{
    const double size = (grid.hasIcons ? 0.68 : 0.85) * grid.textScale;
    const double underline = grid.line / 8;
    QRectF box(0, 0, grid.cells.left() - 2, grid.cells.top() - 2 * underline);
    //: Heads the rows of the matrix, which are the bot's previous move. Keep it very short.
    const QString rows = m_mind.onlooker() ? tr("after their") : tr("after my");
    painter.fittedLabel(box.adjusted(0.4 * grid.line, 0, 0, 0), Qt::AlignLeft, rows, colors().muted,
                        size);
    box.moveLeft(grid.cells.left());
    box.setWidth(grid.pitch.width());
    for (const Move move : movesOf(m_mind.variant())) {
        //: Heads a column of the matrix, which is the player's next move. Keep it very short.
        const QString heading =
            grid.hasIcons ? tr("you: %1").arg(Words::moveName(move)) : Words::moveName(move);
        painter.fittedLabel(box.adjusted(1, 0, -1, 0), Qt::AlignHCenter, heading, colors().text,
                            size);
        painter.fillRounded(
            {box.center().x() - 0.7 * grid.line, box.bottom(), 1.4 * grid.line, underline},
            underline / 2, colors().moves[move]);
        box.translate(box.width(), 0);
    }
    box.setRight(width());
    painter.fittedLabel(box, Qt::AlignHCenter, tr("total"), colors().muted, size);
}

void ReactionMatrixView::paintRow(CardPainter &painter, const Grid &grid, Move cue) const
{
    const QRectF row(0, grid.cells.top() + static_cast<int>(cue) * grid.pitch.height(), width(),
                     grid.pitch.height());
    const bool isInUse = m_reactions.cue == cue;
    if (isInUse)
        painter.strokeRounded(row, 0.45 * grid.line, colors().text, 1.5 * grid.textScale);

    QRectF name = row.adjusted(0.4 * grid.line, 0, 0, 0);
    if (grid.hasIcons) {
        const int tone = Skin::toneOf(m_mind.config().players, opponentOf(m_mind.subject()));
        paintMoveIcon(painter, cue, tone,
                      {name.left(), row.top() + 4, 2.2 * grid.line, row.height() - 8});
        name.adjust(2.4 * grid.line, 0, 0, 0);
    }
    painter.useFont(0.9 * grid.textScale, isInUse ? QFont::Bold : QFont::Normal);
    painter.label(name, Qt::AlignLeft, Words::moveName(cue), colors().text);

    const double gap = std::clamp(row.height() / 11, 2.0, 9.0);
    for (const Move reply : movesOf(m_mind.variant())) {
        const QRectF cell(
            {grid.cells.left() + static_cast<int>(reply) * grid.pitch.width(), row.top()},
            grid.pitch);
        paintCell(painter, grid, cue, reply, cell.adjusted(gap / 2, gap, -gap / 2, -gap));
    }

    const MoveCounts &counts = m_reactions.counts[cue];
    const QRectF total = row.adjusted(grid.cells.right(), 0, -0.2 * grid.line, 0);
    painter.useFont(grid.textScale);
    painter.fittedLabel(
        total, Qt::AlignHCenter,
        countText(painter, totalOf(counts), replyCountedIn(cue).has_value(), total.width()),
        isTentative(counts) ? colors().muted : colors().text, grid.textScale);
}

void ReactionMatrixView::paintCell(CardPainter &painter, const Grid &grid, Move cue, Move reply,
                                   const QRectF &cell) const
{
    const MoveCounts &row = m_reactions.counts[cue];
    const double share = forecastFromCounts(m_mind.variant(), row)[reply];
    const double radius = 0.3 * grid.line;
    const bool goesUp = replyCountedIn(cue) == reply;
    if (isTentative(row)) {
        painter.setPen(QPen(colors().border, grid.textScale, Qt::DashLine));
        painter.setBrush(
            blend(colors().card, colors().accent, totalOf(row) > 0 ? 0.13 * share : 0));
        painter.drawRoundedRect(cell, radius, radius);
    } else {
        painter.fillRounded(cell, radius, colors().heat(share));
    }

    // The share goes below the count, or beside it, or else is left out. It is of the counts before
    // this round, so it would mislead beside a count that goes up.
    const bool hasShare = totalOf(row) > 0 && !goesUp;
    const QColor color = isTentative(row) && !goesUp ? colors().muted : colors().text;
    QRectF countBox = cell.adjusted(1, 0, -1, 0);
    QRectF shareBox;
    if (hasShare && cell.height() >= 1.7 * grid.line) {
        countBox = {countBox.left(), cell.center().y() - 0.85 * grid.line, countBox.width(),
                    grid.line};
        shareBox = countBox.translated(0, 0.8 * grid.line);
    } else if (hasShare && cell.width() >= 4.4 * grid.line) {
        countBox.setWidth(0.55 * countBox.width());
        shareBox = cell.adjusted(countBox.width(), 0, -2, 0);
    }
    painter.useFont(grid.textScale, QFont::Bold);
    painter.fittedLabel(countBox, Qt::AlignHCenter,
                        countText(painter, row[reply], goesUp, countBox.width()), color,
                        grid.textScale, QFont::Bold);
    if (shareBox.isValid())
        painter.fittedLabel(shareBox, Qt::AlignHCenter, Words::percent(share), color,
                            0.78 * grid.textScale);
    if (!goesUp)
        return;

    painter.strokeRounded(cell.adjusted(-1, -1, 1, 1), radius, colors().gold, 2 * grid.textScale);
    const QRectF badge(cell.right() - 0.95 * grid.line, cell.top() - 0.5 * grid.line,
                       1.1 * grid.line, 0.68 * grid.line);
    painter.fillRounded(badge, badge.height() / 2, colors().gold);
    painter.useFont(0.68 * grid.textScale, QFont::Bold);
    painter.label(badge, Qt::AlignHCenter, u"+1"_s, Qt::black);
}

void ReactionMatrixView::paintFootnotes(CardPainter &painter, const Grid &grid) const
{
    const QRectF formula(0, grid.cells.bottom() + 0.15 * grid.line, width(), 1.15 * grid.line);
    painter.fittedLabel(formula, Qt::AlignHCenter, MindText(m_mind).formula(), colors().text,
                        grid.textScale, QFont::Bold);
    const auto isDashed = [this](Move cue) { return isTentative(m_reactions.counts[cue]); };
    const QString note =
        std::ranges::any_of(movesOf(m_mind.variant()), isDashed)
            ? tr("Dashed rows have under %L1 counts: too few to trust").arg(minCountsToTrust)
            : tr("Each column counts what you played next");
    painter.fittedLabel({0, formula.bottom(), formula.width(), 0.9 * grid.line}, Qt::AlignHCenter,
                        note, colors().muted, std::max(0.82, 0.62 * grid.textScale));
}

} // namespace jokenpo
