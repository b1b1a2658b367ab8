#include "players/bot_lookup.h"

#include "external/bot_files.h"
#include "external/isolation.h"
#include "external/launcher.h"
#include "players/bot_folder.h"
#include "players/namesakes.h"
#include "players/submissions/class_reader.h"
#include "players/submissions/file_names.h"
#include "players/submissions/folder_source.h"
#include "players/table_file.h"
#include "text/error.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isBotFile(const QFileInfo &file)
{
    if (TableFile::isNamedBy(file.fileName()))
        return !file.isDir();
    return kindOfFile(file) != ProgramKind::None
           || (file.isFile() && file.suffix().toLower() == "sh"_L1);
}

QStringList playersInJarFile(const QString &path)
{
    return playersInJar({QFileInfo(path).absoluteFilePath()},
                        {.isIsolated = whyIsolationIsUnavailable().isEmpty()});
}

/// A jar's own path stands for its first player, so stored tournaments and scripts keep theirs.
QList<PlayerRef> botsInFile(const QFileInfo &file)
{
    QList<PlayerRef> bots{PlayerRef::fromFile(file.filePath())};
    if (kindOfFile(file) == ProgramKind::Jar) {
        for (const QString &player : playersInJarFile(file.filePath()).mid(1))
            bots << PlayerRef::external(file.absoluteFilePath() + u'#' + player);
    }
    return bots;
}

PlayerRef playerInJar(const Program &named)
{
    const QStringList players = playersInJarFile(named.file());
    if (!players.isEmpty() && !players.contains(named.playerClass())) {
        throw Error{BotLookup::tr("'%1' has no player '%2'. It has: %3")
                        .arg(named.file(), named.playerClass(), players.join(", "_L1))};
    }
    return PlayerRef::external(QFileInfo(named.file()).absoluteFilePath() + u'#'
                               + named.playerClass());
}

QStringList studentsAmong(const QList<PlayerRef> &bots, const QString &exceptFrom = {})
{
    QStringList students;
    for (const PlayerRef &bot : bots) {
        if (bot.submission() && bot.submission()->source != exceptFrom)
            students << bot.submission()->bareName() << bot.submission()->nameWithId();
    }
    return students;
}

/// Gives each submission that was found its place among the students who are entered already.
BotLookup reconciled(BotLookup found, const QList<PlayerRef> &entered)
{
    const auto hasNoBot = [](const PlayerRef &bot) {
        const std::optional<Fault> &problem = bot.submission()->problem;
        return problem && problem->kind != Fault::Kind::SeveralBots;
    };
    for (PlayerRef &bot : found.bots) {
        if (!bot.submission())
            continue;
        bot = identifiedAmong(bot, entered);
        const auto earlier =
            std::ranges::find_if(entered, std::bind_front(&PlayerRef::hasSourceOf, &bot));
        if (earlier != entered.end() && hasNoBot(bot) && !hasNoBot(*earlier)) {
            found.warn(
                BotLookup::tr("%1 keeps their earlier bot. %2")
                    .arg(earlier->student(), bot.submission()->problem.value_or(Fault{}).reason()));
            bot = *earlier;
        }
    }
    return found;
}

BotLookup lookUpFolder(const SourceContext &context, const Progress &progress)
{
    const QString &path = context.path;
    const BotFolder folder = BotFolder::read(path, progress.step(0, 0));
    const bool isLateWork = std::ranges::any_of(
        folder.bots + QStringList{QDir(path).dirName()},
        [&](const QString &name) { return lateOwnerOf(name, context).has_value(); });
    if (folder.bots.isEmpty() || isLateWork)
        return readClass(context, progress);

    BotLookup found{.warning = BotLookup::skippedWarning(folder.skipped)};
    for (const QString &name : folder.bots) {
        progress.report(0, 1);
        const QFileInfo file(QDir(path), name);
        found.bots << (folder.tentative.contains(name)
                           ? QList{PlayerRef::tentative(file.filePath())}
                           : botsInFile(file));
    }
    if (const QStringList names = FolderSource::misencodedNames(path); !names.isEmpty()) {
        found.warn(BotLookup::tr("Skipped until they are renamed, as their names are not UTF-8: %1")
                       .arg(shortList(names)));
    }
    return found;
}

} // namespace

BotLookup BotLookup::of(const QString &text, const Progress &progress,
                        const QList<PlayerRef> &entered)
{
    const PlayerRef bot = PlayerRef::fromText(text);
    if (findBot(text.toStdString()))
        return {{bot}};
    if (const Program *program = bot.program(); program && program->isCommand()) {
        if (program->command().isEmpty())
            throw Error{tr("'%1' has no command, or has a quote that is not closed.").arg(text)};
        return {{bot}};
    }
    if (!QFileInfo::exists(Program{text}.file()) && !QFileInfo::exists(text))
        throw Error{tr("'%1' is not a built-in bot, a file or a folder.").arg(text)};
    return ofPath(text, progress, entered);
}

QString BotLookup::skippedWarning(const QStringList &names)
{
    return names.isEmpty() ? QString()
                           : tr("Skipped, as they are not bots: %1").arg(shortList(names));
}

bool BotLookup::accepts(const QString &path)
{
    const QFileInfo file(QFileInfo::exists(path) ? path : Program{path}.file());
    return file.isDir() || isBotFile(file) || isArchiveName(path);
}

BotLookup BotLookup::ofPath(const QString &path, const Progress &progress,
                            const QList<PlayerRef> &entered, const Owners &owners)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        if (const Program named{path}; QFileInfo(named.file()).isFile())
            return {{playerInJar(named)}};
        throw Error{tr("'%1' does not exist.").arg(path)};
    }
    if (info.isDir() || isArchiveName(path)) {
        const QString source = QDir::cleanPath(info.absoluteFilePath());
        const SourceContext context{source, studentsAmong(entered, source), owners};
        const BotLookup found =
            info.isDir() ? lookUpFolder(context, progress) : readClass(context, progress);
        if (found.bots.isEmpty())
            throw Error{tr("'%1' holds no bot and no student's submission.").arg(path)};
        return reconciled(found, entered);
    }
    // A program that lacks only the right to run is a bot, and forfeits with that reason.
    if (!isBotFile(info) && !(info.isFile() && info.isExecutable())) {
        throw Error{tr("'%1' is not a .py file or another kind of bot (.js, .c, .cpp, .java, .jar, "
                       ".jokenpo or a program), nor a zip of submissions.")
                        .arg(path)};
    }
    if (const std::optional<Place> owner = ownerAmong(info.fileName(), studentsAmong(entered)))
        return reconciled(readSingleFile(path, *owner, progress), entered);
    return {botsInFile(info)};
}

} // namespace jokenpo
