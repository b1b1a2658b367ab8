#include "model/workshop/workshop_model.h"

#include "text/player_name.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QString documentsFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

} // namespace

WorkshopModel::WorkshopModel(Isolation &isolation, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_bench(m_draft, isolation)
    , m_store(dataFolder + "/drafts"_L1)
    , m_shelf(dataFolder + "/shelf"_L1)
{
    connect(&m_draft, &TableDraft::edited, this, [this] { m_hasEdits = true; });
    connect(&m_draft, &TableDraft::changed, this, &WorkshopModel::onChanged);
}

void WorkshopModel::restoreDraft()
{
    if (const QStringList paths = m_store.waiting();
        !paths.isEmpty() && !isModified() && m_path.isEmpty())
        adopt(paths.front());
}

Result<> WorkshopModel::switchDraft()
{
    Result<> stored = storeDraft();
    if (const QStringList paths = m_store.waiting(); stored && !paths.isEmpty())
        adopt(paths.back());
    return stored;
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
    const TableFile blank{{}, TableDraft().table()};
    load({.bot = blank, .saved = blank});
}

Result<> WorkshopModel::open(const QString &path)
{
    return attempt([&] {
        const TableFile file = TableFile::read(path);
        load({.bot = file, .path = QFileInfo(path).absoluteFilePath(), .saved = file});
    });
}

Result<> WorkshopModel::saveAs(const QString &path)
{
    return attempt([&] {
        content().save(path);
        m_path = QFileInfo(path).absoluteFilePath();
        m_saved = content();
        m_hasEdits = false;
        onChanged();
    });
}

Result<> WorkshopModel::saveAsNew()
{
    const Result<QString> path = attempt([this] { return m_shelf.freePathFor(m_name); });
    return path ? saveAs(*path) : path.error();
}

Result<> WorkshopModel::removeFromShelf()
{
    if (!m_shelf.holds(m_path))
        return {};
    if (QFile file(m_path); file.exists() && !file.remove())
        return Error{tr("'%1' could not be removed. %2")
                         .arg(QFileInfo(m_path).fileName(), file.errorString())};
    m_path.clear();
    m_saved = {};
    m_hasEdits = true;
    onChanged();
    return {};
}

QString WorkshopModel::suggestedPath() const
{
    if (m_path.isEmpty() || m_shelf.holds(m_path))
        return QDir(documentsFolder()).filePath(Shelf::fileNameFor(m_name));
    return m_name.isEmpty() ? m_path : QFileInfo(m_path).dir().filePath(Shelf::fileNameFor(m_name));
}

void WorkshopModel::load(const StoredDraft &draft)
{
    m_name = draft.bot.name;
    m_path = draft.path;
    m_saved = draft.saved;
    m_hasEdits = draft.hasEdits;
    m_draft.reset(draft.bot.table, draft.otherTables);
}

void WorkshopModel::adopt(const QString &draftPath)
{
    if (const std::optional<StoredDraft> draft = m_store.adopt(draftPath))
        load(*draft);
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
