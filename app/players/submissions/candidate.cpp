#include "players/submissions/candidate.h"

#include "external/jar_contents.h"
#include "players/submissions/file_names.h"
#include "players/table_file.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// What the text of one source file shows.
struct SourceSigns
{
    bool saysReady = false;
    bool hasMain = false;
    bool usesTestTools = false;
    bool isAbstract = false;
    QString baseClass; ///< Of the Java class that the file is named after, or else of its first.
};

SourceSigns signsOf(const QString &path, ProgramKind kind)
{
    static const QRegularExpression ready(uR"((["'`]|\becho +)ready\b)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression main(
        uR"(\b(int|void|auto)\s+main\s*\(|^main\s*\(|__name__\s*==|require\.main\s*==)"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression testTools(
        uR"(\b(subprocess|unittest|pytest|junit|child_process|ProcessBuilder|assert\w*)\b)"_s);
    static const QRegularExpression subclass(
        uR"((abstract\s+(?:public\s+)?)?class\s+(\S+)\s+extends\s+(?:\w+\.)*(\w+))"_s);

    const QString text = sourceTextOf(path);
    SourceSigns signs{text.contains(ready), text.contains(main), text.contains(testTools)};
    if (kind != ProgramKind::Java)
        return signs;
    for (const QRegularExpressionMatch &match : subclass.globalMatch(text)) {
        if (signs.baseClass.isEmpty() || match.captured(2) == QFileInfo(path).baseName()) {
            signs.isAbstract = match.hasCaptured(1);
            signs.baseClass = match.captured(3);
        }
    }
    return signs;
}

bool extendsAbstractPlayer(QString baseClass, const QHash<QString, QString> &baseClasses)
{
    // The count ends a circle of classes that extend each other.
    for (qsizetype step = 0; step <= baseClasses.size() && !baseClass.isEmpty(); ++step) {
        if (baseClass == "AbstractPlayer"_L1)
            return true;
        baseClass = baseClasses.value(baseClass);
    }
    return false;
}

bool hasTestName(const QString &file)
{
    static const QRegularExpression pattern(
        uR"((^|[/_.-])([Tt]este?s?|spec|conftest)(?![a-z])|[a-z]Teste?s?\.\w+$)"_s);
    return file.contains(pattern);
}

QList<Candidate> candidatesInJar(const QDir &folder, const QString &file)
{
    static const QRegularExpression library(uR"((^|/)(libs?|wrapper)/|-(sources|javadoc)\.jar$)"_s);
    const JarContents jar = JarContents::read(folder.filePath(file));
    Candidate candidate{.file = file, .kind = ProgramKind::Jar};
    if (file.contains(library))
        candidate.likeness = Candidate::Likeness::Part;
    else if (!jar.players.isEmpty())
        candidate.likeness = Candidate::Likeness::Bot;
    if (jar.players.isEmpty())
        return {candidate};

    QList<Candidate> players;
    candidate.needsClass = jar.players.size() > 1;
    for (const QString &player : jar.players) {
        candidate.playerClass = player;
        players << candidate;
    }
    return players;
}

Candidate::Likeness likenessOf(const QDir &folder, const Candidate &source,
                               const QHash<QString, SourceSigns> &signs)
{
    const bool isCompiled = source.kind == ProgramKind::C || source.kind == ProgramKind::Cpp
                            || source.kind == ProgramKind::Java;
    if (isCompiled && !source.hasMain)
        return Candidate::Likeness::Part;
    const auto speaks = [&](const QString &helper) {
        // A header is no candidate, so its text has not been read yet.
        return signs.contains(helper) ? signs[helper].saysReady
                                      : signsOf(folder.filePath(helper), source.kind).saysReady;
    };
    const bool isBot = source.playsByItself || std::ranges::any_of(source.helpers, speaks);
    return isBot ? Candidate::Likeness::Bot : Candidate::Likeness::Program;
}

/// How many folders down a file's imports are still followed. That takes long in a whole library
/// that was handed in with the bot, and the bot is nearer the top.
qsizetype deepestTracedLevel(const QList<Candidate> &candidates)
{
    constexpr qsizetype maxTraced = 60;
    QList<qsizetype> levels;
    for (const Candidate &candidate : candidates)
        levels << candidate.file.count(u'/');
    std::ranges::sort(levels);
    if (levels.size() <= maxTraced)
        return std::numeric_limits<qsizetype>::max();
    return std::max(levels.front(), levels[maxTraced] - 1);
}

} // namespace

QList<Candidate> findCandidates(const QDir &folder, const QStringList &files,
                                const Progress &progress)
{
    static const QRegularExpression buildTool(uR"((^|/)(mvnw|gradlew)$)"_s);
    QList<Candidate> candidates;
    QHash<QString, SourceSigns> signs;
    QHash<QString, QString> baseClasses;
    for (const QString &file : files) {
        progress.report(0, 1);
        const QFileInfo info(folder, file);
        const ProgramKind kind = kindOfFile(info);
        if (TableFile::isNamedBy(file)) {
            candidates << Candidate{.file = file, .likeness = Candidate::Likeness::Bot};
        } else if (kind == ProgramKind::Jar) {
            candidates << candidatesInJar(folder, file);
        } else if (kind != ProgramKind::None && !file.contains(buildTool)) {
            candidates << Candidate{.file = file, .kind = kind};
            signs[file] = signsOf(info.filePath(), kind);
            if (kind == ProgramKind::Java)
                baseClasses[info.baseName()] = signs[file].baseClass;
        }
    }

    const qsizetype deepest = deepestTracedLevel(candidates);
    for (Candidate &candidate : candidates) {
        progress.report(0, 1);
        if (!signs.contains(candidate.file))
            continue;
        const SourceSigns own = signs[candidate.file];
        candidate.isAgent =
            candidate.kind == ProgramKind::Python && isKaggleAgent(folder.filePath(candidate.file));
        candidate.playsByItself = own.saysReady || candidate.isAgent;
        candidate.hasMain = own.hasMain;
        if (candidate.playsByItself || candidate.file.count(u'/') <= deepest) {
            for (const QString &helper : helpersOf(folder.filePath(candidate.file)))
                candidate.helpers << folder.relativeFilePath(helper);
        }
        const bool isPlayer = !own.isAbstract && extendsAbstractPlayer(own.baseClass, baseClasses);
        candidate.likeness =
            isPlayer ? Candidate::Likeness::Bot : likenessOf(folder, candidate, signs);
        // Students do call their bot "test.py".
        candidate.isTest = hasTestName(candidate.file)
                           && (own.usesTestTools || !(candidate.playsByItself || isPlayer));
    }
    return candidates;
}

} // namespace jokenpo
