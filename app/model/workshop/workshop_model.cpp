#include "model/workshop/workshop_model.h"

#include "text/player_name.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// As much of `name` as any system allows in a file's name. It may be empty.
QString fileStemOf(QString name)
{
    static const QRegularExpression forbidden(uR"([/\\:*?"<>|]|^[.~\s/\\]+)"_s);
    constexpr qsizetype maxStemBytes = 200;
    name = name.replace(forbidden, u" "_s).simplified();
    while (name.toUtf8().size() > maxStemBytes)
        name.chop(name.back().isLowSurrogate() ? 2 : 1);
    return name;
}

QString documentsFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

} // namespace

WorkshopModel::WorkshopModel(Isolation &isolation, const QString &draftFolder, QObject *parent)
    : QObject(parent)
    , m_bench(m_draft, isolation)
    , m_store(draftFolder)
{
    connect(&m_draft, &TableDraft::edited, this, [this] { m_hasEdits = true; });
    connect(&m_draft, &TableDraft::changed, this, &WorkshopModel::onChanged);
}

void WorkshopModel::restoreDraft()
{
    if (isModified() || !m_path.isEmpty())
        return;
    if (const std::optional<StoredDraft> draft = m_store.adopt()) {
        m_name = draft->bot.name;
        m_path = draft->path;
        m_saved = draft->saved;
        m_hasEdits = draft->hasEdits;
        m_draft.reset(draft->bot.table, draft->otherTables);
    }
}

void WorkshopModel::setName(const QString &typed)
{
    if (m_name == tidyName(typed))
        return;
    m_name = tidyName(typed);
    onChanged();
}

bool WorkshopModel::isModified() const
{
    return m_hasEdits || m_name != m_saved.name
           || (!m_path.isEmpty() && m_draft.table() != m_saved.table);
}

bool WorkshopModel::isOnDisk() const
{
    if (m_path.isEmpty() || isModified())
        return false;
    const Result<TableFile> file = attempt([this] { return TableFile::read(m_path); });
    return file && file->table == m_draft.table();
}

bool WorkshopModel::fileHasChanged() const
{
    const Result<TableFile> file = attempt([this] { return TableFile::read(m_path); });
    return file ? *file != m_saved : QFileInfo::exists(m_path);
}

void WorkshopModel::startNew()
{
    load({{}, TableDraft().table()}, {});
}

Result<> WorkshopModel::open(const QString &path)
{
    return attempt([&] { load(TableFile::read(path), QFileInfo(path).absoluteFilePath()); });
}

Result<> WorkshopModel::saveAs(const QString &path)
{
    return attempt([&] {
        content().save(path);
        markSaved(QFileInfo(path).absoluteFilePath());
    });
}

QString WorkshopModel::suggestedPath() const
{
    const QString stem = fileStemOf(m_name);
    if (stem.isEmpty() && !m_path.isEmpty())
        return m_path;
    const QDir folder(m_path.isEmpty() ? documentsFolder() : QFileInfo(m_path).path());
    //: The name of a file.
    return folder.filePath(withSuffix(stem.isEmpty() ? tr("My bot") : stem));
}

QString WorkshopModel::withSuffix(const QString &path)
{
    return TableFile::isNamedBy(path) ? path : path + u'.' + TableFile::suffix;
}

void WorkshopModel::load(const TableFile &file, const QString &path)
{
    m_name = file.name;
    m_path = path;
    m_saved = file;
    m_hasEdits = false;
    m_draft.reset(file.table);
}

void WorkshopModel::markSaved(const QString &path)
{
    m_path = path;
    m_saved = content();
    m_hasEdits = false;
    onChanged();
}

void WorkshopModel::onChanged()
{
    if (const Result<> stored = storeDraft(); !stored)
        emit draftNotStored(stored.error());
    emit changed();
}

Result<> WorkshopModel::storeDraft()
{
    const auto isFilledIn = [](const BotTable &table) {
        return table != BotTable::uniform(table.shape);
    };
    return attempt([&] {
        if (isModified() || std::ranges::any_of(m_draft.otherTables(), isFilledIn))
            m_store.save({content(), m_draft.otherTables(), m_path, m_saved, m_hasEdits});
        else
            m_store.clear();
    });
}

} // namespace jokenpo
