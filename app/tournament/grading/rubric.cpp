#include "tournament/grading/rubric.h"

#include "text/error.h"
#include "text/words.h"

#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace jokenpo {

Rubric Rubric::standard()
{
    return fromText(u"runs=4,rock=1,cycle=1,copycat=1,beat-last=1,frequency=1,reaction-matrix=1"_s);
}

Rubric Rubric::fromText(const QString &text)
{
    Rubric rubric;
    QStringList seen;
    for (const QString &part : text.split(u',', Qt::SkipEmptyParts)) {
        const QString key = part.section(u'=', 0, 0).trimmed().toLower();
        bool isNumber = false;
        const double weight = part.section(u'=', 1).toDouble(&isNumber);
        if (!isNumber || std::isnan(weight) || weight < 0 || weight > maxWeight) {
            throw Error{tr("'%1' is not a key with a weight from 0 to %2, such as rock=1.5.")
                            .arg(part, QString::number(maxWeight))};
        }
        if (!allKeys().contains(key))
            throw Error{
                tr("'%1' is not a key. The keys are: %2.").arg(key, allKeys().join(", "_L1))};
        if (seen.contains(key))
            throw Error{tr("'%1' is there twice.").arg(key)};
        seen << key;
        if (weight > 0)
            rubric.lines << Line{key, weight};
    }
    if (rubric.lines.isEmpty())
        throw Error{tr("At least one weight must be above 0.")};
    return rubric;
}

QString Rubric::toText() const
{
    QStringList parts;
    for (const Line &line : lines)
        parts << line.key + u'='
                     + QString::number(line.weight, 'g', QLocale::FloatingPointShortest);
    return parts.join(u',');
}

QStringList Rubric::allKeys()
{
    QStringList keys{runsKey};
    for (const BotInfo &bot : builtInBots())
        keys << QString::fromUtf8(bot.id);
    return keys << rankKey;
}

QString Rubric::describe(const QString &key)
{
    if (const BotInfo *bot = findBot(key.toStdString()))
        return tr("Beats %1").arg(Words::translated(bot->name));
    return key == runsKey ? tr("Plays without a forfeit") : tr("Rank in the class");
}

QString Rubric::pointsText(double points)
{
    return QLocale().toString(std::round(points * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

bool Rubric::isBeyondLuck(int won, int lost)
{
    return won - lost > deviations * std::sqrt(won + lost);
}

double Rubric::total() const
{
    double sum = 0;
    for (const Line &line : lines)
        sum += line.weight;
    return sum;
}

QStringList Rubric::opponents() const
{
    QStringList ids;
    for (const Line &line : lines) {
        if (line.key != runsKey && line.key != rankKey)
            ids << line.key;
    }
    return ids.isEmpty() ? QStringList{u"random"_s} : ids;
}

} // namespace jokenpo
