#include "model/workshop/shelf.h"

#include "platform/save_file.h"
#include "players/table_file.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

Shelf::Shelf(const QString &folder)
    : m_folder(QDir(folder).absolutePath())
{
}

QList<PlayerRef> Shelf::bots() const
{
    QList<PlayerRef> found;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({"*."_L1 + TableFile::suffix}, QDir::Files,
                                      QDir::Name | QDir::IgnoreCase | QDir::LocaleAware))
        found << PlayerRef::fromFile(file.filePath());
    return found;
}

bool Shelf::holds(const QString &path) const
{
    return !path.isEmpty() && QFileInfo(path).absolutePath() == m_folder;
}

QString Shelf::freePathFor(const QString &botName) const
{
    makeFolder(m_folder);
    for (int number = 1;; ++number) {
        if (const QString path = m_folder + u'/' + fileNameFor(botName, number);
            !QFileInfo::exists(path))
            return path;
    }
}

QString Shelf::fileNameFor(const QString &botName, int number)
{
    static const QRegularExpression forbidden(uR"([/\\:*?"<>|]|^[.~\s/\\]+)"_s);
    constexpr qsizetype maxStemBytes = 200;
    QString stem = QString(botName).replace(forbidden, u" "_s).simplified();
    if (TableFile::isNamedBy(stem))
        stem.chop(TableFile::suffix.size() + 1);
    while (stem.toUtf8().size() > maxStemBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    if (stem.isEmpty())
        stem = tr("My bot");
    return stem + (number > 1 ? u" %1."_s.arg(number) : u"."_s) + TableFile::suffix;
}

} // namespace jokenpo
