#include "model/workshop/draft_store.h"

#include "model/result.h"
#include "platform/save_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr int draftFormat = 1;

QByteArray draftToJson(const StoredDraft &draft)
{
    const auto valueOf = [](const TableFile &file) {
        return QJsonDocument::fromJson(file.toJson()).object();
    };
    QJsonArray others;
    for (const BotTable &table : draft.otherTables)
        others << valueOf({{}, table});
    return QJsonDocument(QJsonObject{{u"format"_s, draftFormat},
                                     {u"bot"_s, valueOf(draft.bot)},
                                     {u"other_tables"_s, others},
                                     {u"path"_s, draft.path},
                                     {u"saved"_s, valueOf(draft.saved)},
                                     {u"has_edits"_s, draft.hasEdits}})
        .toJson();
}

/// Throws Error.
StoredDraft draftIn(const QString &path)
{
    const auto fileOf = [](const QJsonValue &value) {
        return TableFile::fromJson(QJsonDocument(value.toObject()).toJson());
    };
    QFile file(path);
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (json[u"format"] != draftFormat)
        throw Error{};
    StoredDraft draft{.bot = fileOf(json[u"bot"]),
                      .path = json[u"path"].toString(),
                      .saved = fileOf(json[u"saved"]),
                      .hasEdits = json[u"has_edits"].toBool()};
    const QJsonArray others = json[u"other_tables"].toArray();
    for (const QJsonValue table : others)
        draft.otherTables.push_back(fileOf(table).table);
    return draft;
}

/// Null if another window has the file.
std::unique_ptr<QLockFile> lockDraft(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock"_L1);
    // Whether a window on another computer still runs cannot be known, so its lock expires.
    lock->setStaleLockTime(std::chrono::hours(1));
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

} // namespace

DraftStore::DraftStore(QString folder)
    : m_folder(std::move(folder))
{
}

QStringList DraftStore::waiting() const
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        if (path != m_path && attempt([&] { return draftIn(path); }) && lockDraft(path))
            paths << path;
    }
    return paths;
}

std::optional<StoredDraft> DraftStore::adopt(const QString &path)
{
    std::unique_ptr<QLockFile> lock = lockDraft(path);
    const Result<StoredDraft> draft = attempt([&] { return draftIn(path); });
    if (!lock || !draft)
        return std::nullopt;
    m_lock = std::move(lock);
    m_path = path;
    return *draft;
}

void DraftStore::save(const StoredDraft &draft)
{
    makeFolder(m_folder);
    if (m_path.isEmpty()) {
        m_path = m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1;
        m_lock = lockDraft(m_path);
    }
    saveFile(m_path, draftToJson(draft));
}

void DraftStore::clear()
{
    if (!m_path.isEmpty())
        QFile::remove(m_path);
}

} // namespace jokenpo
