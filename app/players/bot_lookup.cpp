#include "players/bot_lookup.h"

#include "external/bot_files.h"
#include "players/table_file.h"
#include "text/error.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isBotFile(const QFileInfo &file)
{
    return TableFile::isNamedBy(file.fileName()) ? !file.isDir()
                                                 : kindOfFile(file) != ProgramKind::None;
}

} // namespace

BotLookup BotLookup::of(const QString &text, const Progress &progress)
{
    const PlayerRef bot = PlayerRef::fromText(text);
    if (bot.botInfo())
        return {{bot}};
    if (const Program *program = bot.program(); program && program->isCommand()) {
        if (program->command().isEmpty())
            throw Error{tr("'%1' has no command, or has a quote that is not closed.").arg(text)};
        return {{bot}};
    }
    if (!QFileInfo::exists(text))
        throw Error{tr("'%1' is not a built-in bot, a file or a folder.").arg(text)};
    return ofPath(text, progress);
}

bool BotLookup::accepts(const QString &path)
{
    const QFileInfo file(path);
    return file.isDir() || isBotFile(file) || file.suffix().toLower() == "zip"_L1;
}

BotLookup BotLookup::ofPath(const QString &path, const Progress & /*progress*/)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error{tr("'%1' does not exist.").arg(path)};
    if (!info.isDir()) {
        // A program that lacks only the right to run is a bot, and forfeits with that reason.
        if (!isBotFile(info) && !(info.isFile() && info.isExecutable()))
            throw Error{tr("'%1' is not a .py file, a .jar file, a .jokenpo file or a program. "
                           "Compile it, or start it from a script.")
                            .arg(path)};
        return {{PlayerRef::fromFile(path)}};
    }

    BotLookup found;
    QStringList skipped;
    const QFileInfoList entries =
        QDir(path).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    for (const QFileInfo &file : entries) {
        if (isBotFile(file))
            found.bots << PlayerRef::fromFile(file.filePath());
        else if (file.fileName() != "__pycache__"_L1)
            skipped << (file.isDir() ? file.fileName() + u'/' : file.fileName());
    }
    if (found.bots.isEmpty())
        throw Error{tr("The folder '%1' holds no .py file, .jar file, .jokenpo file or program.")
                        .arg(path)};

    constexpr qsizetype maxNamed = 6;
    if (skipped.size() > maxNamed)
        skipped = skipped.first(maxNamed) << u"…"_s;
    if (!skipped.isEmpty())
        found.warning = tr("Skipped, as they are not bots: %1").arg(skipped.join(", "_L1));
    return found;
}

} // namespace jokenpo
