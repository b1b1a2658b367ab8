#include "model/challenges/daily_text.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString DailyText::status(const ChallengeProgress &progress)
{
    QStringList parts;
    if (const int streak = progress.streak(); streak > 0)
        parts << tr("Streak: %Ln day(s)", nullptr, streak);
    const ChallengeProgress::Day today = progress.day(progress.today());
    const ChallengeProgress::Day latest =
        today.solution ? today : progress.day(progress.today().addDays(-1));
    if (latest.solution) {
        const int rounds = latest.solution->rounds;
        const QString took = today.solution
                                 ? tr("today you took %Ln round(s)", nullptr, rounds)
                                 : tr("yesterday you took %Ln round(s)", nullptr, rounds);
        parts << (latest.tries > 1 ? tr("%1, on try %L2").arg(took).arg(latest.tries) : took);
    }
    if (today.solution)
        parts << tr("a new one comes tomorrow");
    return parts.isEmpty() ? tr("Solve it to start a streak.") : parts.join(u" · "_s);
}

QString DailyText::lineToShare(const ChallengeProgress &progress, QDate date)
{
    const ChallengeProgress::Day day = progress.day(date);
    if (!day.solution)
        return {};
    const Attempt &solution = *day.solution;
    QStringList parts{tr("Jokenpo mystery %1").arg(date.toString(Qt::ISODate)),
                      QString(solution.stars, u'★')
                          + QString(starsPerChallenge - solution.stars, u'☆'),
                      tr("%Ln round(s)", nullptr, solution.rounds)};
    if (solution.hints > 0)
        parts << tr("%Ln hint(s)", nullptr, solution.hints);
    if (day.tries > 1)
        parts << tr("try %L1").arg(day.tries);
    if (const int streak = progress.streak(); streak > 1)
        parts << tr("%Ln day(s) in a row", nullptr, streak);
    return parts.join(u" · "_s);
}

} // namespace jokenpo
