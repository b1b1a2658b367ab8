#include "model/challenges/daily_text.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString DailyText::title(QDate day)
{
    //: A date format.
    return tr("Mystery of %1").arg(QLocale().toString(day, tr("dddd, d MMMM")));
}

QString DailyText::difficulty(QDate day)
{
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}.at(Puzzle::levelOfDay(day.toJulianDay())
                                                               - 2);
}

QString DailyText::streak(const ChallengeProgress &progress)
{
    const int days = progress.streak();
    return days > 0 ? tr("Streak: %Ln day(s)", nullptr, days)
                    : tr("Solve today's to start a streak");
}

QString DailyText::resultLine(QDate day, const ChallengeRun &run)
{
    const QString stars =
        QString(run.stars(), u'★') + QString(starsPerChallenge - run.stars(), u'☆');
    return tr("Jokenpo mystery %1 %2 %Ln throw(s), par %L3", nullptr, run.throws())
        .arg(day.toString(Qt::ISODate), stars)
        .arg(run.par());
}

QString DailyText::resultToShare(QDate day, const ChallengeRun &run)
{
    const std::array pictures{u"🟦"_s, u"⬜"_s, u"💡"_s, u"❌"_s, u"✅"_s};
    QString text = resultLine(day, run) + u'\n';
    for (const Square square : squares(run))
        text += pictures.at(static_cast<std::size_t>(square));
    return text;
}

std::vector<DailyText::Square> DailyText::squares(const ChallengeRun &run)
{
    // Of a long attempt, only the end.
    constexpr std::size_t maxSquares = 60;
    std::vector<Square> all;
    for (int throws = 0; const ChallengeRun::Step step : run.stepKinds()) {
        if (step == ChallengeRun::Step::Throw) {
            all.push_back(++throws <= run.par() ? Square::WithinPar : Square::OverPar);
        } else if (step == ChallengeRun::Step::WrongCall) {
            throws += wrongCallCost;
            all.push_back(Square::WrongCall);
        } else {
            all.push_back(step == ChallengeRun::Step::Hint ? Square::Hint : Square::RightCall);
        }
    }
    const std::span<const Square> end = std::span(all).last(std::min(all.size(), maxSquares));
    return {end.begin(), end.end()};
}

} // namespace jokenpo
