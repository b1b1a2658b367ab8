#include "ui/play/round_strip.h"

#include "model/play/match_text.h"
#include "model/play/presenter.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QHelpEvent>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

double padding()
{
    return zoomed(8);
}

constexpr double chipGap = 6;

} // namespace

RoundStrip::RoundStrip(const Presenter &presenter, QWidget *parent)
    : Chart(parent)
    , m_presenter(presenter)
{
    setObjectName(u"roundStrip"_s);
    setHeightInLines(2.45, 2.45);
    for (const auto signal : {&Presenter::begun, &Presenter::roundsShown})
        connect(&presenter, signal, this, &RoundStrip::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Recent rounds"));
        refresh();
    });
}

void RoundStrip::refresh()
{
    const int count = m_presenter.shown().roundCount();
    QStringList latestFirst{MatchText::score(m_presenter.config(), m_presenter.shown())};
    for (int number = count; number > std::max(0, count - maxSpokenPoints); --number)
        latestFirst << describe(number).join(". "_L1);
    setAccessibleDescription(count == 0 ? emptyText() : latestFirst.join(u'\n'));
    update();
}

QString RoundStrip::emptyText()
{
    return tr("The latest rounds will line up here");
}

QStringList RoundStrip::describe(int number) const
{
    const Round &round = m_presenter.shown().rounds()[number - 1];
    return {MatchText::roundCounter({}, number),
            Words::clash(round.moves[Seat::One], round.moves[Seat::Two]),
            MatchText::roundVerdict(m_presenter.config(), round)};
}

bool RoundStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

void RoundStrip::paint(CardPainter &painter) const
{
    painter.fillRounded(rect(), 12, colors().card);
    if (visibleRounds().empty()) {
        painter.label(rect(), Qt::AlignHCenter, emptyText(), colors().muted);
    }

    painter.useFont(0.95, QFont::Bold);
    int position = 0;
    for (const Round &round : visibleRounds()) {
        const QRectF box = chipBox(position++);
        const Chip chip = chipFor(round);
        painter.fillRounded(box, 7, chip.color);
        painter.label(box, Qt::AlignHCenter, chip.letter,
                      round.outcome == Outcome::Tie ? colors().text : colors().card);
        const std::optional<Seat> solo = m_presenter.config().players.soloSeat();
        const int stars = solo && winnerOf(round.outcome) != solo ? 0 : round.stars;
        for (int star = 0; star < stars; ++star)
            paintStar(painter, {box.right() - zoomed(2 + 11 * star), box.top()}, zoomed(6));
    }
}

std::span<const Round> RoundStrip::visibleRounds() const
{
    const std::span<const Round> rounds = m_presenter.shown().rounds();
    return rounds.last(std::min(rounds.size(), static_cast<std::size_t>(capacity())));
}

int RoundStrip::capacity() const
{
    const double side = height() - 2 * padding();
    return std::max(2, qFloor((width() - 2 * padding() + chipGap) / (side + chipGap)));
}

QRectF RoundStrip::chipBox(int position) const
{
    const double side = height() - 2 * padding();
    const double pitch = (width() - 2 * padding() - side) / (capacity() - 1);
    return {std::round(padding() + position * pitch), padding(), side, side};
}

RoundStrip::Chip RoundStrip::chipFor(const Round &round) const
{
    const std::optional<Seat> solo = m_presenter.config().players.soloSeat();
    const std::optional<Seat> winner = winnerOf(round.outcome);
    if (!winner)
        return {solo ? tr("T", "one letter for a tie") : u"="_s, colors().hover};
    if (!solo)
        return {Words::number(numberOf(*winner)), colors().seats[*winner]};
    if (winner == solo)
        return {tr("W", "one letter for a win"), colors().good};
    return {tr("L", "one letter for a loss"), colors().bad};
}

QString RoundStrip::toolTipAt(const QPoint &position) const
{
    const auto visible = static_cast<int>(visibleRounds().size());
    const int hidden = m_presenter.shown().roundCount() - visible;
    for (int index = 0; index < visible; ++index) {
        if (chipBox(index).contains(position))
            return describe(hidden + index + 1).join(u'\n');
    }
    return {};
}

} // namespace jokenpo
