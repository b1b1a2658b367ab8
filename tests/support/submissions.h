#pragma once

#include "players/bot_lookup.h"
#include "support/must.h"
#include "support/sandbox.h"
#include "support/zips.h"
#include "text/error.h"

#include <QDir>

namespace jokenpo::test {

/// Writes the entries as real files and links below `folder`, and returns its path.
inline QString writeFolder(const Sandbox &sandbox, const QString &folder,
                           const QList<ZipEntry> &entries)
{
    for (const ZipEntry &entry : entries) {
        const QString name = folder + u'/' + QString::fromUtf8(entry.path);
        QDir().mkpath(sandbox.path(name.section(u'/', 0, -2)));
        if (entry.type == ZipEntry::Type::Link)
            QFile::link(QString::fromUtf8(entry.content), sandbox.path(name));
        else if (!name.endsWith(u'/'))
            sandbox.write(name, entry.content);
    }
    return sandbox.path(folder);
}

/// "Ana: bot.py | Bia: no-bot | Caio: a.py or b.py", or only the file's name for a bot that is no
/// student's, with a "?" if it is tentative.
inline QString summaryOf(const BotLookup &found)
{
    QStringList parts;
    for (const PlayerRef &bot : found.bots) {
        const Submission *submission = bot.submission();
        if (!submission) {
            parts << bot.dataName() + (bot.needsTrial() ? QStringLiteral("?") : QString());
            continue;
        }
        const std::optional<Fault> &problem = submission->problem;
        const QString outcome = problem ? problem->id() : submission->file;
        parts << submission->student + QStringLiteral(": ")
                     + (bot.needsTrial() ? submission->candidates.join(QStringLiteral(" or "))
                                         : outcome);
    }
    return parts.join(QStringLiteral(" | "));
}

/// The message with which a path is refused, or else what it gives.
inline QString outcomeOfLookup(const QString &path)
{
    try {
        return summaryOf(BotLookup::ofPath(path));
    } catch (const Error &error) {
        return error.message;
    }
}

} // namespace jokenpo::test
