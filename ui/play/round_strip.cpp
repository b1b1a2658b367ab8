#include "ui/play/round_strip.h"

#include "model/play/match_text.h"
#include "model/play/presenter.h"
#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

RoundStrip::RoundStrip(const Presenter &presenter, QWidget *parent)
    : Chart(parent)
    , m_presenter(presenter)
{
    setObjectName(u"roundStrip"_s);
    setHeightInLines(3.6, 4.4);
    for (const auto signal : {&Presenter::begun, &Presenter::roundsShown, &Presenter::relabelled})
        connect(&presenter, signal, this, &RoundStrip::refresh);
    connect(&Theme::instance(), &Theme::changed, this, &RoundStrip::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void RoundStrip::refresh()
{
    const int count = m_presenter.shown().roundCount();
    QStringList latestFirst{MatchText::score(m_presenter.config(), m_presenter.shown())};
    for (int number = count; number > std::max(0, count - maxSpokenPoints); --number)
        latestFirst << describe(number).join(". "_L1);
    describeAs(tr("Recent rounds"), count == 0 ? emptyText() : latestFirst.join(u'\n'));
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

void RoundStrip::paint(CardPainter &painter) const
{
    painter.fillRounded(rect(), 12, colors().card);
    if (visibleRounds().empty()) {
        painter.label(rect(), Qt::AlignHCenter, emptyText(), colors().muted);
        return;
    }

    painter.useFont(0.88, QFont::Bold);
    const QRectF area = handsArea();
    const double rowHeight = (area.height() - zoomed(2)) / 2;
    for (const Seat seat : bothSeats) {
        const double top = seat == Seat::One ? area.top() : area.bottom() - rowHeight;
        painter.label({zoomed(11), top, area.left() - zoomed(15), rowHeight}, Qt::AlignLeft,
                      rowName(seat), colors().seats[seat]);
        for (int position = 0; const Round &round : visibleRounds()) {
            const QRectF column = columnBox(position++);
            paintHand(painter, round, seat, {column.left(), top, column.width(), rowHeight});
        }
    }
}

void RoundStrip::paintHand(CardPainter &painter, const Round &round, Seat seat,
                           const QRectF &box) const
{
    const Players &players = m_presenter.config().players;
    const bool won = winnerOf(round.outcome) == seat;
    QColor color = colors().seats[seat];
    if (const std::optional<Seat> solo = players.soloSeat())
        color = seat == solo ? colors().good : colors().bad;

    painter.fillRounded(box, 7, won ? blend(colors().card, color, 0.2) : colors().raised);
    if (won)
        painter.strokeRounded(box, 7, color, zoomed(1.6));
    paintMoveIcon(painter, round.moves[seat], Skin::toneOf(players, seat),
                  box.adjusted(2, 0, -2, -1));
    const int stars = won ? round.stars : 0;
    for (int star = 0; star < stars; ++star)
        paintStar(painter, {box.right() - zoomed(5 + 10 * star), box.top() + zoomed(3)},
                  zoomed(5.5));
}

QString RoundStrip::rowName(Seat seat) const
{
    const Players &players = m_presenter.config().players;
    return players.soloSeat() == opponentOf(seat) ? tr("Bot") : players.nameOf(seat);
}

QRectF RoundStrip::handsArea() const
{
    const QFontMetrics metrics(scaledFont(font(), 0.88, QFont::Bold));
    const int names = std::min(std::max(metrics.horizontalAdvance(rowName(Seat::One)),
                                        metrics.horizontalAdvance(rowName(Seat::Two))),
                               heightOfLines(7.5));
    return QRectF(rect()).adjusted(names + zoomed(20), zoomed(4), -zoomed(6), -zoomed(4));
}

std::span<const Round> RoundStrip::visibleRounds() const
{
    const std::span<const Round> rounds = m_presenter.shown().rounds();
    return rounds.last(std::min(rounds.size(), static_cast<std::size_t>(capacity())));
}

int RoundStrip::capacity() const
{
    return std::max(2, qFloor(handsArea().width() / heightOfLines(3)));
}

QRectF RoundStrip::columnBox(int position) const
{
    const QRectF area = handsArea();
    const double pitch = area.width() / capacity();
    return {std::round(area.left() + position * pitch), area.top(), std::floor(pitch - zoomed(4)),
            area.height()};
}

QString RoundStrip::toolTipAt(const QPoint &position) const
{
    const auto visible = static_cast<int>(visibleRounds().size());
    const int hidden = m_presenter.shown().roundCount() - visible;
    for (int index = 0; index < visible; ++index) {
        if (columnBox(index).contains(position))
            return describe(hidden + index + 1).join(u'\n');
    }
    return {};
}

} // namespace jokenpo
