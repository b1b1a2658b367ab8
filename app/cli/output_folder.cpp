#include "cli/output_folder.h"

#include "cli/console.h"

#include <QDir>
#include <QTemporaryFile>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

bool liesWithin(const QString &path, const QString &folder)
{
    const auto withSlash = [](const QString &name) {
        return QDir::cleanPath(QFileInfo(name).absoluteFilePath()) + u'/';
    };
    return !folder.isEmpty() && withSlash(path).startsWith(withSlash(folder));
}

} // namespace

QString OutputFolder::prepare(const Arguments &arguments, const char *option, Console &console)
{
    const QString given = arguments.folder(option);
    if (given.isEmpty())
        return {};
    const QDir folder(QFileInfo(given).absoluteFilePath());
    const QString name = QString::fromLatin1(option);

    std::error_code error;
    std::filesystem::create_directories(folder.filesystemPath(), error);
    QTemporaryFile trial(folder.filePath(u".XXXXXX"_s));
    if (error || !trial.open()) {
        const QString cause = error ? QString::fromLocal8Bit(error.message()) : trial.errorString();
        throw Error{tr("--%1: cannot write in the folder '%2': %3").arg(name, given, cause)};
    }

    if (name != "report"_L1 && liesWithin(given, arguments.folder("report"))) {
        console.warn(tr("The folder of --%1 is inside the report's, and holds every bot's logs. Do "
                        "not hand it out.")
                         .arg(name));
    }
    for (const QString &operand : arguments.operands()) {
        if (QFileInfo(operand).isDir() && liesWithin(given, operand)) {
            console.warn(tr("The folder of --%1 is inside '%2', so a later run may take it for a "
                            "student's.")
                             .arg(name, operand));
        }
    }
    return folder.absolutePath();
}

} // namespace jokenpo::cli
