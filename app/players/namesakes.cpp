#include "players/namesakes.h"

#include "text/error.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString fileNameAmong(const PlayerRef &bot, const QList<PlayerRef> &others)
{
    const QString name = bot.dataName();
    const bool isShared = std::ranges::any_of(others, [&](const PlayerRef &other) {
        return !bot.hasSourceOf(other) && other.dataName() == name;
    });
    return isShared ? bot.location().section(u'/', -2) : name;
}

QString displayNameAmong(const PlayerRef &bot, const QList<PlayerRef> &others)
{
    if (bot.location().isEmpty() || bot.submission())
        return bot.displayName();
    if (bot.name().isEmpty())
        return fileNameAmong(bot, others);
    const bool isShared = std::ranges::any_of(others, [&](const PlayerRef &other) {
        return !bot.hasSourceOf(other) && other.displayName() == bot.name();
    });
    return isShared ? u"%1 (%2)"_s.arg(bot.name(), fileNameAmong(bot, others)) : bot.name();
}

PlayerRef identifiedAmong(const PlayerRef &entry, const QList<PlayerRef> &entered)
{
    if (!entry.submission()->id.isEmpty())
        return entry;
    const QString key = Submission::keyOf(entry.student());
    QMap<QString, const Submission *> fitting; // By their ids.
    for (const PlayerRef &bot : entered) {
        const Submission *known = bot.submission();
        if (known
            && (Submission::keyOf(known->bareName()) == key
                || Submission::keyOf(known->nameWithId()) == key))
            fitting.insert(known->id, known);
    }
    if (fitting.isEmpty() || fitting.contains({}))
        return entry;
    if (fitting.size() == 1)
        return entry.withStudent(fitting.first()->bareName(), *fitting.first());

    QStringList choices;
    for (const Submission *known : std::as_const(fitting))
        choices << known->nameWithId();
    throw Error{QCoreApplication::translate(
                    "BotLookup", "Several students are called '%1'. Rename the submission in '%2' "
                                 "after one of them: %3.")
                    .arg(entry.student(), QFileInfo(entry.submission()->source).fileName(),
                         choices.join(", "_L1))};
}

QList<PlayerRef> withNamesakesToldApart(QList<PlayerRef> bots)
{
    QHash<QString, int> bearers;
    for (const PlayerRef &bot : std::as_const(bots)) {
        if (const Submission *submission = bot.submission())
            ++bearers[Submission::keyOf(submission->bareName())];
    }
    for (PlayerRef &bot : bots) {
        if (const Submission *submission = bot.submission()) {
            const QString name = submission->bareName();
            const bool hasNamesake = bearers[Submission::keyOf(name)] > 1;
            bot = bot.withStudent(hasNamesake ? submission->nameWithId() : name, *submission);
        }
    }
    return bots;
}

} // namespace jokenpo
