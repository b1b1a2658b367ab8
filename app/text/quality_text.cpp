#include "text/quality_text.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QString tenths(double share)
{
    return Words::decimal(100 * share, 1) + u'%';
}

QString thousandths(double value)
{
    return Words::decimal(value, 3);
}

QString withError(const Estimate &estimate, QString (*format)(double))
{
    return format(estimate.value)
           + (estimate.standardError ? u" ± "_s + format(*estimate.standardError) : QString());
}

} // namespace

QString QualityText::sampleSize(qint64 rounds, int games)
{
    return tr("%1 in %2")
        .arg(tr("%Ln round(s)", nullptr, static_cast<int>(rounds)),
             tr("%Ln game(s)", nullptr, games));
}

QList<QStringList> QualityText::figures(const ForecastQuality &quality, const QString &botName)
{
    return {
        {QString(), botName, tr("Chance")},
        {tr("Right guesses"), withError(quality.rightGuesses(), tenths),
         tenths(quality.chanceGuesses())},
        {tr("In the first %L1 rounds").arg(ForecastQuality::earlyRounds),
         withError(quality.rightEarly(), tenths), tenths(quality.chanceGuesses())},
        {tr("Bits per move"), withError(quality.bits(), thousandths),
         thousandths(quality.chanceBits())},
        {tr("Calibration error"), tenths(quality.calibrationError()), QString()},
    };
}

QList<QStringList> QualityText::calibration(const ForecastQuality &quality)
{
    QList<QStringList> rows{{tr("When it said"), tr("It was right"), tr("Rounds")}};
    for (const ForecastQuality::Band &band : quality.guessBands()) {
        if (band.claims > 0)
            rows << QStringList{tenths(band.stated / band.claims), tenths(band.came / band.claims),
                                Words::number(std::llround(band.claims))};
    }
    return rows;
}

QString QualityText::legend(const ForecastQuality &quality)
{
    QStringList lines{tr("Bits measure surprise: fewer is better."),
                      tr("The calibration error is the mean gap between what it said and how often "
                         "it was right.")};
    constexpr int enoughToCalibrate = 3000;
    if (quality.rounds() < enoughToCalibrate)
        lines << tr("With so few rounds, much of that gap is luck.");
    if (quality.games() > 1)
        lines << tr("± is one standard error, by whole games.");
    return lines.join(u'\n');
}

} // namespace jokenpo
