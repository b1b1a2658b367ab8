#include "ui/room/habits_page.h"

#include "history/match_lock.h"
#include "model/history/history_text.h"
#include "ui/history/import_dialog.h"
#include "ui/room/habits_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

HabitsPage::HabitsPage(HistoryWriter &writer, QWidget *parent)
    : QWidget(parent)
    , m_writer(writer)
    , m_title(makeParagraph())
    , m_status(makeParagraph(u"habitsStatus"_s, "well"))
    , m_export(makeButton(u"exportRoom"_s))
    , m_delete(makeButton(u"deleteRoom"_s))
    , m_view(new HabitsView)
{
    QPushButton *back = makeEscapeButton(u"closeHabits"_s);
    setFocusProxy(back);
    setTextScale(m_title, 1.25, QFont::Bold);
    QHBoxLayout *header = makeRow(gutter, {back, {m_title, 1}, m_export, m_delete});
    setLayout(makeColumn(
        8, {header, new TaskBar(m_task, u"habitsTask"_s), m_status, {m_view, 1}, Stretch{}}));

    connect(back, &QPushButton::clicked, this, &HabitsPage::closed);
    connect(m_export, &QPushButton::clicked, this, [this] {
        if (m_room)
            exportRoomGames(this, *m_room);
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        Dialogs::confirm(this, tr("Delete this room, with all its games? That cannot be undone."),
                         tr("Delete"), [this] { removeRoom(); });
    });
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        showTitle();
        m_export->setText(tr("Export the games…"));
        m_delete->setText(tr("Delete…"));
    });
}

void HabitsPage::openRoom(const QString &id)
{
    m_task.abandon();
    m_roomId = id;
    m_room.reset();
    display(attempt([&] {
        m_writer.storeForTask().readRooms([&](RoomQueries rooms) { m_room = rooms.load(id); });
        return PooledGames(m_room.value_or(StoredRoom()));
    }));
}

void HabitsPage::openFiles(const QStringList &paths)
{
    m_roomId.clear();
    m_room.reset();
    display(Error{});
    m_task.start(
        tr("Reading the games…"),
        [paths](const Progress &progress) { return PooledGames::doubtfulAmong(paths, progress); },
        [this, paths](const Result<QStringList> &doubtful) {
            PooledGames::Files files;
            for (const QString &path : paths)
                files.insert(path, {});
            if (doubtful)
                settleAndRead(*doubtful, files);
            else
                display(doubtful.error());
        });
}

/// The user corrects each doubtful file in the preview, and then all are read.
void HabitsPage::settleAndRead(QStringList doubtful, const PooledGames::Files &files)
{
    if (doubtful.isEmpty()) {
        m_task.start(
            tr("Reading the games…"),
            [files](const Progress &progress) { return PooledGames::fromFiles(files, progress); },
            [this](const Result<PooledGames> &games) { display(games); });
        return;
    }
    const QString path = doubtful.takeFirst();
    auto *preview = new ImportDialog(path, {}, window());
    connect(preview, &ImportDialog::settled, this, [=, this](const ReadingOptions &options) {
        PooledGames::Files corrected = files;
        corrected.insert(path, options);
        settleAndRead(doubtful, corrected);
    });
    connect(preview, &QDialog::rejected, this, &HabitsPage::closed);
    connect(preview, &QDialog::finished, preview, &QObject::deleteLater);
    preview->open();
}

void HabitsPage::showTitle()
{
    m_title->setText(m_room ? tr("The room of %1, %2")
                                  .arg(HistoryText::date(m_room->started),
                                       HistoryText::timeOfDay(m_room->started))
                            : tr("Our habits"));
}

void HabitsPage::display(const Result<PooledGames> &games)
{
    constexpr qsizetype maxWarnings = 3;
    QStringList lines = games ? games->warnings() : QStringList{games.error().message};
    if (const auto more = static_cast<int>(lines.size() - maxWarnings); more > 0)
        lines = lines.first(maxWarnings) << tr("And %Ln more warning(s).", nullptr, more);
    showText(m_status, lines.join(u'\n'));
    announce(this, m_status->text());
    showTitle();
    m_export->setVisible(m_room.has_value());
    m_delete->setVisible(!m_roomId.isEmpty());
    m_view->setVisible(static_cast<bool>(games));
    if (games)
        m_view->display(*games);
}

void HabitsPage::removeRoom()
{
    const Result<> removed = attempt([this] {
        if (!MatchLock(m_writer.store().path(), m_roomId).tryLock())
            throw Error{tr("That room is open. Close it first.")};
        m_writer.storeForTask().writeRooms([this](RoomQueries rooms) { rooms.remove(m_roomId); });
    });
    if (removed)
        emit closed();
    else
        Dialogs::inform(this, removed.error().message);
}

} // namespace jokenpo
