#include "ui/mind/clue_list.h"

#include "model/mind/reason_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr double linesPerClue = 4;

} // namespace

ClueList::ClueList(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"clueList"_s);
    connect(&mind, &ForecastModel::changed, this, &ClueList::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ClueList::refresh()
{
    QStringList lines;
    for (const Reason &reason : m_mind.mainReasons()) {
        const ReasonText words(reason, m_mind);
        lines << tr("For %1: %2 %3")
                     .arg(Words::moveName(reason.move), words.claim(), words.support());
    }
    setHeightInLines(linesPerClue * static_cast<double>(std::max<qsizetype>(1, lines.size())));
    describeAs(tr("All my clues"), lines.isEmpty() ? tr("No clues yet.") : lines.join(u'\n'));
}

void ClueList::paint(CardPainter &painter) const
{
    const std::vector<Reason> reasons = m_mind.mainReasons();
    const double line = heightOfLines(1);
    if (reasons.empty()) {
        painter.label({0, 0, 1.0 * width(), 2 * line}, Qt::AlignLeft, tr("No clues yet."),
                      colors().muted);
        return;
    }

    // A full bar stands for a reason that about triples a move's odds, or for the strongest reason
    // if that is stronger. `belief` is the probability that the player is not choosing at random.
    const double belief = 1 - m_mind.explanation().reasons().randomProbability;
    const double fullBar =
        std::max(0.75, belief * std::ranges::max(reasons, {}, &Reason::strength).strength());
    const double pitch = linesPerClue * line;
    QRectF card(0, 0, width(), pitch - zoomed(5));
    for (const Reason &reason : reasons) {
        const QRectF content = card.adjusted(zoomed(9), zoomed(3), -zoomed(9), -zoomed(2));
        painter.strokeRounded(card, 8, colors().border, 1);
        paintBar(painter, reason, belief * reason.strength() / fullBar,
                 {content.topLeft(), QSizeF(content.width(), line)});
        const ReasonText words(reason, m_mind);
        painter.paragraph(content.adjusted(0, line, 0, 0), words.claim() + u' ' + words.support(),
                          0.92, colors().text);
        card.translate(0, pitch);
    }
}

void ClueList::paintBar(CardPainter &painter, const Reason &reason, double length,
                        const QRectF &row) const
{
    painter.useFont(0.92, QFont::Bold);
    const double nameWidth = widestMoveName(painter, movesOf(m_mind.variant())) + zoomed(8);
    painter.label(row, Qt::AlignLeft, Words::moveName(reason.move), colors().text);

    QRectF bar = row.adjusted(nameWidth, row.height() / 4, 0, -row.height() / 4);
    const double radius = bar.height() / 2;
    painter.fillRounded(bar, radius, colors().raised);
    bar.setWidth(std::max(bar.width() * length, bar.height()));
    painter.fillRounded(bar, radius, colors().moves[reason.move]);
}

} // namespace jokenpo
