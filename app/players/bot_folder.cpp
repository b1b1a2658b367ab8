#include "players/bot_folder.h"

#include "external/bot_files.h"
#include "players/submissions/candidates.h"
#include "players/submissions/class_layout.h"
#include "players/submissions/file_names.h"
#include "players/table_file.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Whether the file is a bot whatever it holds. Other source files may be only parts of one.
bool isAlwaysBot(const QFileInfo &file)
{
    if (TableFile::isNamedBy(file.fileName()))
        return !file.isDir();
    const ProgramKind kind = kindOfFile(file);
    return kind == ProgramKind::Python || kind == ProgramKind::Jar || kind == ProgramKind::Native
           || (kind != ProgramKind::None && sourceTextOf(file.filePath()).startsWith("#!"_L1));
}

/// Whether `program` was built from the source file, or is a script that starts it. A compiler
/// leaves the source's name in a program.
bool standsFor(const QFileInfo &program, const QString &source)
{
    const ProgramKind kind = kindOfFile(program);
    if (kind == ProgramKind::None)
        return false;
    if (kind != ProgramKind::Python
        && stemOf(program.fileName()).compare(stemOf(source), Qt::CaseInsensitive) == 0)
        return true;
    const QRegularExpression naming(uR"((?<![\w-])%1(?!\w)|\bjava\b.*\s%2(?!\w))"_s.arg(
        QRegularExpression::escape(source), QRegularExpression::escape(stemOf(source))));
    return sourceTextOf(program.filePath()).contains(naming);
}

} // namespace

BotFolder BotFolder::read(const QString &path, const Progress &progress)
{
    const QDir folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QFileInfoList entries =
        folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    QFileInfoList programs;
    QStringList files;
    QList<SourceEntry> listing;
    for (const QFileInfo &entry : entries) {
        listing << SourceEntry{.path = {entry.fileName()}, .isFolder = entry.isDir()};
        if (entry.isFile())
            files << entry.fileName();
        if (isAlwaysBot(entry))
            programs << entry;
    }
    if (ClassLayout(listing, folder.dirName()).isCertainlyFromSite())
        return {};

    // Google Drive numbers the helpers of several students, and each bot would get the first one.
    const QSet<QString> imported = importedAmong(folder.path(), files, progress);
    const auto isNumberedHelper = [&](const QString &file) {
        return !imported.contains(file) && imported.contains(withoutCopyNumber(file));
    };
    if (std::ranges::any_of(files, isNumberedHelper))
        return {};

    BotFolder found;
    for (const QFileInfo &entry : entries) {
        const QString name = entry.fileName();
        const auto isBuiltFromIt = [&](const QFileInfo &program) {
            return standsFor(program, name);
        };
        if (isAlwaysBot(entry)
            || (canStart(entry) && std::ranges::none_of(programs, isBuiltFromIt))) {
            found.bots << name;
            if (!isAlwaysBot(entry) || imported.contains(name))
                found.tentative << name;
        } else if (name != "__pycache__"_L1) {
            found.skipped << (entry.isDir() ? name + u'/' : name);
        }
    }
    return found;
}

} // namespace jokenpo
