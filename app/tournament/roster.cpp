#include "tournament/roster.h"

#include "players/namesakes.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

std::optional<Fault> RosterEntry::firstFault() const
{
    const auto forfeit = std::ranges::find_if(
        rubricMatches, [](const RubricMatch &match) { return match.fault.has_value(); });
    return fault || forfeit == rubricMatches.end() ? fault : forfeit->fault;
}

QStringList entrantNames(const Plan &plan, const Roster &roster, Audience audience)
{
    QStringList given;
    for (const PlayerRef &bot : plan.entrants) {
        const auto index = static_cast<std::size_t>(given.size());
        const QString declared = index < roster.size() ? roster[index].name : QString();
        const QString fallback = audience == Audience::Data ? bot.dataName() : bot.displayName();
        if (bot.submission())
            given << bot.student();
        else
            given << (declared.isEmpty() ? fallback : declared);
    }

    QStringList withFile = given;
    for (int index = 0; index < plan.size(); ++index) {
        const PlayerRef &bot = plan.entrants[index];
        if (given.count(given[index]) == 1 || bot.location().isEmpty() || bot.submission())
            continue;
        const QString file = fileNameAmong(bot, plan.entrants);
        if (file != given[index])
            withFile[index] = u"%1 (%2)"_s.arg(given[index], file);
    }

    QStringList names;
    for (const QString &name : std::as_const(withFile)) {
        QString unique = name;
        const bool isShared = withFile.count(name) > 1;
        for (int copy = 1; isShared && (names.contains(unique) || withFile.contains(unique));
             ++copy)
            unique = u"%1 (%2)"_s.arg(name, QString::number(copy));
        names << unique;
    }
    return names;
}

QStringList fileNamesFor(const QStringList &names)
{
    static const QRegularExpression unsafe(uR"([\p{C}<>:"/\\|?*]|^[. ]|[. ]$)"_s);
    static const QRegularExpression device(uR"(^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|$))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxLength = 60;
    QStringList safeNames;
    for (const QString &name : names) {
        const QString safe = name.left(maxLength).replace(unsafe, u"_"_s).replace(device, u"_"_s);
        QString unique = safe;
        for (int copy = 2; safeNames.contains(unique, Qt::CaseInsensitive); ++copy)
            unique = u"%1 (%2)"_s.arg(safe, QString::number(copy));
        safeNames << unique;
    }
    return safeNames;
}

} // namespace jokenpo
