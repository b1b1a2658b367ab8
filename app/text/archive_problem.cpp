#include "text/archive_problem.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr std::array archiveProblemIds{
    "damaged",       "encrypted",     "unreadable",        "unsafe-path",
    "link",          "too-large",     "too-many-files",    "too-many-submissions",
    "holds-a-class", "path-too-long", "nested-too-deeply", "unknown-compression"};
static_assert(archiveProblemIds.size()
              == static_cast<std::size_t>(ArchiveProblem::Kind::UnknownCompression) + 1);

} // namespace

QString ArchiveProblem::message() const
{
    constexpr qsizetype maxShown = 80;
    const QString path = entry.size() > maxShown ? entry.first(maxShown) + u'…' : entry;
    const QString number = QLocale().toString(limit);
    switch (kind) {
    case Kind::Damaged:
        break;
    case Kind::UnknownCompression:
        return tr("“%1” is compressed by a method that cannot be read here, such as Deflate64. "
                  "Unpack it with another program, and add the folder or zip it again.")
            .arg(file);
    case Kind::Encrypted:
        return tr("“%1” is protected by a password.").arg(file);
    case Kind::Unreadable:
        return path.isEmpty() ? tr("“%1” cannot be opened. Check its permissions.").arg(file)
                              : tr("“%1” holds “%2”, which cannot be copied.").arg(file, path);
    case Kind::UnsafePath:
        return tr("“%1” holds a path that leaves its folder: “%2”.").arg(file, path);
    case Kind::Link:
        return tr("“%1” holds a link or a device, where only files and folders are allowed: “%2”.")
            .arg(file, path);
    case Kind::TooLarge:
        return tr("“%1” is larger than the limit of %2 MiB when unpacked.").arg(file, number);
    case Kind::TooManyFiles:
        return tr("“%1” holds more than the limit of %2 files and folders.").arg(file, number);
    case Kind::TooManySubmissions:
        return tr("“%1” holds more than the limit of %2 submissions.").arg(file, number);
    case Kind::HoldsAClass:
        return tr("“%1” holds the work of several students. Enter it on its own.").arg(file);
    case Kind::PathTooLong:
        return tr("“%1” holds a path that is too long, or more than %2 levels deep: “%3”.")
            .arg(file, number, path);
    case Kind::NestedTooDeeply:
        return tr("“%1” has archives nested more than %2 deep.").arg(file, number);
    }
    return tr("“%1” is damaged or cut short, or is not an archive that can be read.").arg(file);
}

QString ArchiveProblem::toText() const
{
    const QJsonObject json{
        {u"kind"_s, QLatin1StringView(archiveProblemIds.at(static_cast<std::size_t>(kind)))},
        {u"file"_s, file},
        {u"entry"_s, entry},
        {u"limit"_s, limit}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ArchiveProblem ArchiveProblem::fromText(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    const auto index = std::ranges::find(archiveProblemIds, json[u"kind"].toString().toStdString())
                       - archiveProblemIds.begin();
    return {.kind =
                index < std::ssize(archiveProblemIds) ? static_cast<Kind>(index) : Kind::Damaged,
            .file = json[u"file"].toString(),
            .entry = json[u"entry"].toString(),
            .limit = json[u"limit"].toInt()};
}

} // namespace jokenpo
