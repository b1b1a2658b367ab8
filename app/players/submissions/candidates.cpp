#include "players/submissions/candidates.h"

#include "external/bot_files.h"
#include "players/submissions/fingerprint.h"
#include "players/submissions/size_limits.h"
#include "players/table_file.h"

#include <QDir>

namespace jokenpo {

bool couldBeBot(const QFileInfo &file)
{
    return TableFile::isNamedBy(file.fileName()) || canStart(file);
}

void listCandidates(Submission &submission, const QStringList &files, const Progress &progress)
{
    const QDir folder(submission.folder);
    QStringList parts;
    for (const QString &file : files) {
        progress.report(0, 1);
        const QFileInfo info(folder, file);
        if (couldBeBot(info))
            submission.candidates << file;
        else if (kindOfFile(info) != ProgramKind::None)
            parts << file;
    }
    // With no other file to try, the compiler is the one to say what is missing.
    if (submission.candidates.isEmpty())
        submission.candidates = parts;

    std::ranges::sort(submission.candidates, {},
                      [](const QString &file) { return std::pair(file.count(u'/'), file); });
    for (const QString &file : submission.candidates.mid(0, maxTriedFiles)) {
        progress.report(0, 1);
        submission.fingerprints[file] = fingerprintOf(folder.filePath(file));
    }
}

void markStarters(QList<Submission> &submissions)
{
    QHash<QByteArray, int> owners;
    for (const Submission &submission : std::as_const(submissions)) {
        for (const QByteArray &fingerprint :
             QSet(submission.fingerprints.begin(), submission.fingerprints.end()))
            ++owners[fingerprint];
    }
    // A few late students who share a file are not the class.
    constexpr int fewestOwners = 4;
    const auto isCommon = [&](const QByteArray &fingerprint) {
        return owners[fingerprint] >= fewestOwners
               && 2 * qsizetype{owners[fingerprint]} > submissions.size();
    };

    // What a large team shares is common too, but none of its members has anything else.
    QSet<QByteArray> besideOwnWork;
    for (const Submission &submission : std::as_const(submissions)) {
        if (!std::ranges::all_of(submission.fingerprints, isCommon))
            besideOwnWork += QSet(submission.fingerprints.begin(), submission.fingerprints.end());
    }
    for (Submission &submission : submissions) {
        for (const auto [file, fingerprint] : submission.fingerprints.asKeyValueRange()) {
            if (isKnownStarter(fingerprint)
                || (isCommon(fingerprint) && besideOwnWork.contains(fingerprint)))
                submission.starters << file;
        }
    }
}

QSet<QString> importedAmong(const QString &folder, const QStringList &files,
                            const Progress &progress)
{
    const QDir base(folder);
    QSet<QString> imported;
    for (const QString &file : files) {
        progress.report(0, 1);
        if (imported.contains(file))
            continue; // Its own helpers came with it.
        for (const QString &helper : helpersOf(base.filePath(file)))
            imported << base.relativeFilePath(helper);
    }
    return imported;
}

} // namespace jokenpo
