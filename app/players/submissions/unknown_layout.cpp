#include "players/submissions/unknown_layout.h"

#include "players/submissions/file_names.h"
#include "players/submissions/sites.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

UnknownLayout::UnknownLayout(const QString &path, Owners suggested)
    : source(path)
    , owners(std::move(suggested))
{
    QStringList layouts{u"NAME/…"_s, u"NAME.zip"_s, u"NAME.py"_s};
    for (const Site &site : allSites())
        layouts << QString::fromUtf8(site.example);
    message =
        QCoreApplication::translate(
            "UnknownLayout",
            "The names in '%1' do not say whose each file is: %2. Give each student a folder, or "
            "add it on the Tournament page, which asks. These layouts are read: %3.")
            .arg(QDir(path).dirName(), shortList(owners.keys()), layouts.join("; "_L1));
}

} // namespace jokenpo
