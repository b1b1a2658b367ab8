#include "tournament/roster.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

StartupResult tryStarting(const Plan &plan, int entrant, const std::stop_token &stop)
{
    if (plan.entrants[entrant].builtIn)
        return {};
    ExternalBot bot(plan.entrants[entrant], plan.rules, 0, plan.timeouts, stop);
    StartupResult startup{bot.name(), bot.fault(), bot.log()};
    bot.finish();
    return startup;
}

QStringList entrantNames(const Plan &plan, const Roster &roster, Audience audience)
{
    QStringList given;
    for (const BotRef &bot : plan.entrants) {
        const auto index = static_cast<std::size_t>(given.size());
        const QString declared = index < roster.size() ? roster[index].name : QString();
        const QString fallback = audience == Audience::Data ? bot.key() : bot.label();
        given << (declared.isEmpty() ? fallback : declared);
    }

    QStringList withFile = given;
    for (int index = 0; index < plan.size(); ++index) {
        const BotRef &bot = plan.entrants[index];
        if (given.count(given[index]) == 1 || bot.builtIn)
            continue;
        const bool sharesFileName = std::ranges::any_of(
            plan.entrants, [&](const BotRef &other) { return bot.isNamesakeOf(other); });
        const QString file = sharesFileName ? bot.labelWithFolder() : bot.key();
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

} // namespace jokenpo
