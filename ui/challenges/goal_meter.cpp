#include "ui/challenges/goal_meter.h"

#include "model/challenges/attempt_text.h"
#include "model/challenges/challenge_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

GoalMeter::GoalMeter(const ChallengeMatch &match, QWidget *parent)
    : Chart(parent)
    , m_match(match)
{
    setObjectName(u"goalMeter"_s);
    setHeightInLines(3.5, 3.5);
    connect(&match, &ChallengeMatch::changed, this, &GoalMeter::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void GoalMeter::paint(CardPainter &painter) const
{
    const AttemptText text(m_match);
    const double line = heightOfLines(1);
    painter.fillRounded(rect(), zoomed(14), colors().card);
    const QRectF inside = QRectF(rect()).adjusted(zoomed(14), 0.4 * line, -zoomed(14), -0.5 * line);

    painter.useFont(0.92);
    const double prospectWidth = std::max(4.4 * line, painter.textWidth(text.prospect()) + 2);
    const QRectF right = inside.adjusted(inside.width() - prospectWidth, 0, 0, 0);
    const double star = 1.35 * line;
    const double starsTop = m_match.isFinished() ? right.center().y() - star / 2 : right.top();
    paintStarRow(painter, {right.center().x() - 1.6 * star, starsTop, 0, star}, m_match.stars(),
                 starsPerChallenge, colors().muted);
    painter.label(right.adjusted(0, right.height() - line, 0, 0), Qt::AlignHCenter, text.prospect(),
                  colors().muted);

    const QRectF left = inside.adjusted(0, 0, -prospectWidth - line, 0);
    painter.fittedLabel({left.topLeft(), QSizeF(left.width(), 1.3 * line)}, Qt::AlignLeft,
                        text.standing(), colors().text, 1.05, QFont::Bold);
    const std::vector<QColor> fills = marks();
    const double pitch = left.width() / static_cast<double>(fills.size());
    const double gap = std::min(zoomed(4), pitch / 4);
    QRectF mark(left.left(), left.bottom() - 0.95 * line, pitch - gap, 0.95 * line);
    for (const QColor &fill : fills) {
        if (fill.isValid())
            painter.fillRounded(mark, zoomed(4), fill);
        else
            painter.strokeRounded(mark, zoomed(4), colors().border, 1.5);
        mark.translate(pitch, 0);
    }
}

void GoalMeter::refresh()
{
    const AttemptText text(m_match);
    setAccessibleName(tr("Progress"));
    setAccessibleDescription(u"%1. %2 %3"_s.arg(
        text.standing(), ChallengeText::stars(m_match.stars()), text.prospect()));
    update();
}

std::vector<QColor> GoalMeter::marks() const
{
    const Challenge &challenge = m_match.challenge();
    const GoalProgress progress = m_match.goalProgress();
    const auto filled = [](int count, int total, const QColor &color) {
        std::vector<QColor> fills(total);
        std::fill_n(fills.begin(), std::min(count, total), color);
        return fills;
    };
    if (challenge.goal == Goal::StayUnread)
        return filled(progress.reads, challenge.limits.front(), colors().bad);
    if (challenge.goal == Goal::ReachFifteen)
        return filled(progress.wins, challenge.rules.winsNeeded(), colors().good);

    const std::span<const Round> rounds = m_match.presenter().shown().rounds();
    std::vector<QColor> fills;
    for (const Round &round : rounds.last(std::min(progress.rounds, goalWindow)))
        fills.push_back(round.outcome == Outcome::OneWins ? colors().good : colors().border);
    fills.resize(goalWindow);
    return fills;
}

} // namespace jokenpo
