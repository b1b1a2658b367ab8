#include "ui/challenges/round_log.h"

#include "model/challenges/challenge_match.h"
#include "model/play/match_text.h"
#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// In lines of text: the round's number above the hands, and the mark below them.
constexpr double captionLines = 1.15;
/// A column narrows from the first width to the second before the log scrolls.
constexpr double widestColumn = 3.9;
constexpr double narrowestColumn = 2.4;

/// In the move's colour, so that patterns stand out. The winner's is outlined.
void paintLogCell(CardPainter &painter, const Round &round, Seat seat, int skinTone,
                  const QRectF &box)
{
    const Move move = round.moves[seat];
    painter.fillRounded(box, zoomed(7), blend(colors().card, colors().moves[move], 0.36));
    if (winnerOf(round.outcome) == seat)
        painter.strokeRounded(box, zoomed(7), colors().text, zoomed(2));
    paintMoveIcon(painter, move, skinTone, box.adjusted(3, 1, -3, -2));
}

} // namespace

RoundLog::RoundLog(const ChallengeMatch &match, QWidget *parent)
    : Chart(parent)
    , m_match(match)
    , m_scrollBar(new QScrollBar(Qt::Horizontal, this))
{
    setObjectName(u"roundLog"_s);
    setHeightInLines(6.4, 8.4);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&match, &ChallengeMatch::changed, this, &RoundLog::refresh);
    connect(&match.presenter(), &Presenter::roundsShown, this, [this] { scrollTo(maxRounds); });
    connect(&match, &ChallengeMatch::calledWrongly, this, [this] {
        if (const std::optional<Objection> &objection = m_match.run().ruleObjection())
            scrollTo(objection->round.value_or(maxRounds));
    });
    connect(&Theme::instance(), &Theme::changed, this, &RoundLog::refresh);
    keepTranslated(this, [this] {
        m_scrollBar->setAccessibleName(tr("Earlier and later rounds"));
        refresh();
    });
}

void RoundLog::setCondition(std::optional<Condition> condition)
{
    m_condition = condition;
    refresh();
}

void RoundLog::paint(CardPainter &painter) const
{
    painter.fillRounded(rect(), zoomed(14), colors().card);
    const QRectF area = columnsArea();
    const double caption = heightOfLines(captionLines);
    const double rowHeight = (area.height() - 2 * caption) / 2;
    for (const Seat seat : bothSeats) {
        const double top = area.top() + caption + (seat == Seat::One ? 0 : rowHeight);
        painter.fittedLabel({zoomed(11), top, area.left() - zoomed(14), rowHeight}, Qt::AlignLeft,
                            seat == Seat::One ? tr("You") : tr("Bot"), colors().seats[seat], 1,
                            QFont::Bold);
    }
    const int columns = capacity();
    const double pitch = area.width() / columns;
    for (int position = 0; position < columns; ++position) {
        paintColumn(painter, m_scrollBar->value() + position,
                    {std::round(area.left() + position * pitch), area.top(), std::floor(pitch),
                     area.height()});
    }
    if (std::ssize(rounds()) > 0 && std::ssize(rounds()) + 3 < columns) {
        painter.fittedLabel({area.right() - 3 * pitch, area.bottom() - caption, 3 * pitch, caption},
                            Qt::AlignRight, tr("outlined: won the round"), colors().muted, 0.88);
    }
    if (markOf(m_scrollBar->value() + 1) == Mark::InOpening) {
        painter.fittedLabel({area.left(), area.bottom() - caption, openingRounds * pitch, caption},
                            Qt::AlignHCenter, nameOf(Mark::InOpening), colors().muted, 0.88);
    }
}

void RoundLog::resizeEvent(QResizeEvent * /*event*/)
{
    const int thickness = m_scrollBar->sizeHint().height();
    m_scrollBar->setGeometry(qRound(columnsArea().left()), height() - thickness,
                             qRound(columnsArea().width()), thickness);
    scrollTo(maxRounds);
}

void RoundLog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_scrollBar->setValue(m_scrollBar->value() + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        Chart::keyPressEvent(event);
}

void RoundLog::wheelEvent(QWheelEvent *event)
{
    event->ignore();
    // Directly, because an event that the bar ignored would otherwise come back here.
    if (m_scrollBar->isVisible())
        m_scrollBar->event(event);
}

std::span<const Round> RoundLog::rounds() const
{
    return m_match.presenter().shown().rounds();
}

RoundLog::Mark RoundLog::markOf(int index) const
{
    const ChallengeRun &run = m_match.run();
    const bool isPlayed = index < std::ssize(rounds());
    if (!run.puzzle())
        return isPlayed && m_match.isFinished() && run.opponent().slippedIn(rounds(), index)
                   ? Mark::Slip
                   : Mark::None;
    if (index < openingRounds)
        return Mark::InOpening;
    if (const std::optional<Objection> &objection = run.ruleObjection();
        objection && objection->round == index)
        return Mark::CallFails;
    // The coming round is marked too, which helps to plan an experiment.
    const bool isKnown = index <= std::ssize(rounds());
    return isKnown && m_condition && holds(*m_condition, LastTwoRounds::of(rounds().first(index)))
               ? Mark::ConditionHeld
               : Mark::None;
}

QString RoundLog::nameOf(Mark mark)
{
    //: Marks under a round. Keep all but the first to four letters.
    return std::array{QString(), tr("opening"), tr("if"), tr("here"), tr("slip")}.at(
        static_cast<std::size_t>(mark));
}

QRectF RoundLog::columnsArea() const
{
    return QRectF(rect()).adjusted(heightOfLines(3.3), zoomed(4), -zoomed(8), -zoomed(9));
}

int RoundLog::capacity() const
{
    const auto fitting = [this](double lines) {
        return std::max(2, qFloor(columnsArea().width() / heightOfLines(lines)));
    };
    return std::clamp(static_cast<int>(rounds().size()) + 1, fitting(widestColumn),
                      fitting(narrowestColumn));
}

void RoundLog::paintColumn(CardPainter &painter, int index, const QRectF &box) const
{
    const Mark mark = markOf(index);
    const double caption = heightOfLines(captionLines);
    const double gap = zoomed(2);
    if (mark != Mark::None && mark != Mark::InOpening) {
        const QColor color = mark == Mark::ConditionHeld ? colors().seats[Seat::One] : colors().bad;
        painter.fillRounded(box, zoomed(8), blend(colors().card, color, 0.1));
        painter.strokeRounded(box, zoomed(8), color, zoomed(1.5));
        painter.fittedLabel(box.adjusted(1, box.height() - caption - 1, -1, -1), Qt::AlignHCenter,
                            nameOf(mark), colors().text, 0.88, QFont::Bold);
    }
    if (index > std::max<int>(static_cast<int>(rounds().size()), openingRounds - 1))
        return;
    painter.fittedLabel(
        {box.topLeft(), QSizeF(box.width(), caption)}, Qt::AlignHCenter, Words::number(index + 1),
        mark == Mark::None || mark == Mark::InOpening ? colors().muted : colors().text, 0.88);
    QRectF cell(box.left() + gap, box.top() + caption, box.width() - 2 * gap,
                box.height() / 2 - caption - gap / 2);
    for (const Seat seat : bothSeats) {
        if (index < std::ssize(rounds()))
            paintLogCell(painter, rounds()[index], seat,
                         Skin::toneOf(m_match.presenter().config().players, seat), cell);
        else
            painter.strokeRounded(cell, zoomed(7), colors().border, 1);
        cell.translate(0, cell.height() + gap);
    }
}

void RoundLog::refresh()
{
    constexpr int maxSpoken = 100;
    const auto count = static_cast<int>(rounds().size());
    QStringList lines;
    for (int index = std::max(0, count - maxSpoken); index < count; ++index) {
        const Round &round = rounds()[index];
        QStringList parts{tr("Round %L1: you %2, the bot %3")
                              .arg(index + 1)
                              .arg(Words::moveName(round.moves[Seat::One]),
                                   Words::moveName(round.moves[Seat::Two])),
                          MatchText::roundVerdict(m_match.presenter().config(), round),
                          nameOf(markOf(index))};
        parts.removeAll(QString());
        lines << parts.join(". "_L1);
    }
    describeAs(tr("All rounds"), lines.isEmpty() ? tr("No rounds yet") : lines.join(u'\n'));
    m_scrollBar->setRange(0, std::max(0, count + 1 - capacity()));
    m_scrollBar->setPageStep(capacity());
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void RoundLog::scrollTo(int index)
{
    refresh();
    m_scrollBar->setValue(index - capacity() / 2);
}

} // namespace jokenpo
