#include "ui/mind/reaction_matrix_view.h"

#include "model/mind/guess.h"
#include "model/mind/mind_text.h"
#include "text/words.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isTentative(const MoveCounts &row)
{
    return totalOf(row) < minCountsToTrust;
}

} // namespace

ReactionMatrixView::ReactionMatrixView(const ForecastModel &mind, QWidget *parent)
    : GridChart(parent)
    , m_mind(mind)
{
    setObjectName(u"reactionMatrix"_s);
    connect(&mind, &ForecastModel::changed, this, &ReactionMatrixView::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ReactionMatrixView::refresh()
{
    const Reactions reactions = m_mind.explanation().reactions();
    const MindText text(m_mind);
    //: Heads the rows of the matrix, which are the bot's previous move. Keep it very short.
    Content content{.corner = m_mind.onlooker() ? tr("after their") : tr("after my"),
                    .caption = text.formula(),
                    .note = text.overallFormula()};
    QStringList sentences{content.caption + u'.'};
    if (!content.note.isEmpty())
        sentences << content.note + u'.';
    for (const Move move : movesOf(m_mind.variant())) {
        content.columns.push_back(
            {Words::moveName(move), move, Skin::toneOf(m_mind.config().players, m_mind.subject())});
        content.rows.push_back(rowOf(reactions, move));
        sentences << describe(reactions.counts[move], move);
    }
    content.columns.push_back({tr("total")});
    content.rows.push_back(totalsRow(reactions.columnTotals()));
    setToolTip(tr("Each column counts what was played next. Dashed rows have under %L1 counts: too "
                  "few to trust.")
                   .arg(minCountsToTrust));
    setContent(std::move(content));
    describeAs(tr("Reaction matrix"), sentences.join(u' '));
}

GridChart::Row ReactionMatrixView::rowOf(const Reactions &reactions, Move cue) const
{
    const MoveCounts &counts = reactions.counts[cue];
    const Forecast shares = forecastFromCounts(m_mind.variant(), counts);
    const int total = totalOf(counts);
    const int tone = Skin::toneOf(m_mind.config().players, opponentOf(m_mind.subject()));
    Row row{.heading = {Words::moveName(cue), cue, tone}, .isInUse = reactions.cue == cue};
    const std::optional<Round> counted = row.isInUse ? m_mind.playedRound() : std::nullopt;

    for (const Move reply : movesOf(m_mind.variant())) {
        const bool goesUp = counted && counted->moves[m_mind.subject()] == reply;
        row.cells.push_back({.text = Words::number(counts[reply]),
                             .detail = total > 0 ? Words::percent(shares[reply]) : QString(),
                             .heat = total > 0 ? shares[reply] : 0,
                             .isFaint = isTentative(counts) && !goesUp,
                             .isTentative = isTentative(counts),
                             .hasGoneUp = goesUp});
    }
    row.cells.push_back({.text = Words::number(total), .isFaint = isTentative(counts)});
    return row;
}

GridChart::Row ReactionMatrixView::totalsRow(const MoveCounts &totals) const
{
    const Forecast shares = forecastFromCounts(m_mind.variant(), totals);
    const int all = totalOf(totals);
    Row row{.heading = {tr("All")}};
    for (const Move reply : movesOf(m_mind.variant())) {
        row.cells.push_back({.text = Words::number(totals[reply]),
                             .detail = all > 0 ? Words::percent(shares[reply]) : QString()});
    }
    row.cells.push_back({.text = Words::number(all)});
    return row;
}

QString ReactionMatrixView::describe(const MoveCounts &counts, Move cue) const
{
    QStringList parts;
    for (const Move reply : movesOf(m_mind.variant()))
        parts << Words::moveName(reply) + u' ' + Words::number(counts[reply]);
    const QString sentence =
        tr("After %1: %2; %3 in all.")
            .arg(Words::moveName(cue), parts.join(", "_L1), Words::number(totalOf(counts)));
    return isTentative(counts) ? sentence + u' ' + tr("Too few to trust.") : sentence;
}

} // namespace jokenpo
