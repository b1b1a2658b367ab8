#include "cli/commands.h"
#include "tournament/grading/kit.h"

#include <QDir>

namespace jokenpo::cli {

int writeKit(const Arguments &arguments, Console &console)
{
    const QStringList folders = arguments.operands();
    if (folders.size() != 1 || folders.front().isEmpty())
        throw UsageError{Arguments::tr("'kit' takes one folder.")};
    Kit(arguments.rubric(), arguments.plan().rules.variant).save(folders.front());
    console.warn(
        Arguments::tr("The kit is in '%1'. Hand out that folder, and grade with the same rubric.")
            .arg(QDir::toNativeSeparators(folders.front())));
    return 0;
}

} // namespace jokenpo::cli
