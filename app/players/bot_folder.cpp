#include "players/bot_folder.h"

#include "players/submissions/bot_choice.h"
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
    QStringList folders;
    QStringList files;
    QStringList others;
    for (const QFileInfo &entry : entries) {
        (entry.isDir() ? folders : files) << entry.fileName();
        if (isAlwaysBot(entry))
            programs << entry;
        else if (entry.isFile())
            others << entry.fileName();
    }
    if (ClassLayout::isDownload(folder.dirName(), folders, files))
        return {};

    QList<Candidate> sources = findCandidates(folder, others, progress);
    sources.removeIf([](const Candidate &source) {
        return source.likeness != Candidate::Likeness::Bot || source.isTest;
    });
    const auto isSourceBot = [&](const QString &name) {
        const auto source = std::ranges::find(sources, name, &Candidate::file);
        return source != sources.end() && !isHelperAmong(*source, sources)
               && std::ranges::none_of(
                   programs, [&](const QFileInfo &program) { return standsFor(program, name); });
    };

    BotFolder found;
    for (const QFileInfo &entry : entries) {
        const QString name = entry.fileName();
        if (isAlwaysBot(entry) || isSourceBot(name))
            found.bots << name;
        else if (name != "__pycache__"_L1)
            found.skipped << (entry.isDir() ? name + u'/' : name);
    }
    return found;
}

} // namespace jokenpo
