#include "ui/mind/reason_list.h"

#include "model/mind/mind_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr double sentenceSize = 0.92;
constexpr int entryGap = 3;
constexpr int entryPadding = 2;

} // namespace

ReasonList::ReasonList(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"reasonList"_s);
    applyOnZoom(this, [this] { setRows(m_rows); });
    connect(&mind, &ForecastModel::changed, this, &ReasonList::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Reasons"));
        refresh();
    });
}

void ReasonList::setRows(int rows)
{
    m_rows = rows;
    setFixedHeight(rows * (entryHeight() + entryGap) - entryGap);
}

/// An entry has one line for its bar and two for its sentence.
int ReasonList::entryHeight() const
{
    return fontMetrics().height()
           + 2 * (QFontMetrics(scaledFont(font(), sentenceSize)).lineSpacing() + entryPadding);
}

void ReasonList::refresh()
{

    const MindText text(m_mind);
    QStringList lines;
    for (const Reason &reason : m_mind.mainReasons()) {
        const ReasonText words = text.wordsFor(reason);
        lines << tr("%1, pointing to %2. %3")
                     .arg(words.heading(), Words::moveName(reason.move), words.sentence());
    }
    setAccessibleDescription(lines.isEmpty() ? tr("None yet.") : lines.join(u'\n'));
    update();
}

void ReasonList::paint(CardPainter &painter) const
{
    const std::span<const Reason> reasons = m_mind.mainReasons();
    const int line = fontMetrics().height();
    if (reasons.empty()) {
        painter.label(QRectF(0, 0, width(), 2 * line), Qt::AlignLeft, tr("None yet."),
                      colors().muted);
        return;
    }

    // Entries are evenly spaced, so that they do not move when a sentence changes length.
    const int pitch = (height() + entryGap) / m_rows;
    // A full bar stands for a reason that about triples a move's odds, or for the strongest reason
    // if that is stronger. `belief` is the probability that the player is not choosing at random.
    const double belief = 1 - m_mind.explanation().reasons().dice;
    const double fullBar = std::max(0.75, belief * reasons.front().strength());
    const MindText text(m_mind);
    for (int top = 0;
         const Reason &reason : reasons.first(std::min<std::size_t>(m_rows, reasons.size()))) {
        const QRectF card(0, top, width(), pitch - entryGap);
        const double margin = entryPadding + (card.height() - entryHeight()) / 2;
        const QRectF content = card.adjusted(8, margin, -8, -margin);
        painter.strokeRounded(card, 8, colors().border, 1);
        paintBar(painter, reason, belief * reason.strength() / fullBar,
                 {content.topLeft(), QSizeF(content.width(), line)});
        painter.paragraph(content.adjusted(0, line, 0, 0), text.wordsFor(reason).sentence(),
                          sentenceSize, colors().muted);
        top += pitch;
    }
}

void ReasonList::paintBar(CardPainter &painter, const Reason &reason, double length,
                          const QRectF &row) const
{
    painter.useFont(sentenceSize, QFont::Bold);
    const double nameWidth = widestMoveName(painter, movesOf(m_mind.variant())) + 8;
    const double headingWidth = row.width() * 0.44;
    painter.label({row.left(), row.top(), headingWidth - 4, row.height()}, Qt::AlignLeft,
                  MindText(m_mind).wordsFor(reason).heading(), colors().text);
    painter.label(row, Qt::AlignRight, Words::moveName(reason.move), colors().text);

    QRectF bar = row.adjusted(headingWidth, row.height() / 4, -nameWidth, -row.height() / 4);
    const double radius = bar.height() / 2;
    painter.fillRounded(bar, radius, colors().raised);
    bar.setWidth(std::max(bar.width() * length, bar.height()));
    painter.fillRounded(bar, radius, colors().moves[reason.move]);
}

} // namespace jokenpo
