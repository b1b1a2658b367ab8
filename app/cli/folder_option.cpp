#include "cli/folder_option.h"

#include "cli/console.h"
#include "platform/output_folder.h"
#include "platform/save_file.h"

#include <QDir>
#include <QTemporaryFile>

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

QString FolderOption::prepare(const Arguments &arguments, const char *option, Console &console)
{
    const QString given = arguments.folder(option);
    if (given.isEmpty())
        return {};
    const QDir folder(QFileInfo(given).absoluteFilePath());
    const QString name = QString::fromLatin1(option);

    try {
        OutputFolder(folder.path()).create();
        if (QTemporaryFile trial(folder.filePath(u".XXXXXX"_s)); !trial.open())
            throw saveError(given, trial.errorString());
    } catch (const Error &error) {
        throw Error{u"--%1: %2"_s.arg(name, error.message)};
    }

    if (name != "report"_L1 && liesWithin(given, arguments.folder("report"))) {
        console.warn(tr("The folder of --%1 is inside the report's, and holds every bot's logs. Do "
                        "not hand it out.")
                         .arg(name));
    }
    return folder.absolutePath();
}

} // namespace jokenpo::cli
