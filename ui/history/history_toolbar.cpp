#include "ui/history/history_toolbar.h"

#include "model/history/history_actions.h"
#include "model/history/history_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop_down_button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QListView>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The choices of the filter: "All players", whose id is empty, and then each player.
class PlayerListModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void setIndex(const std::shared_ptr<const HistoryIndex> &history)
    {
        if (m_history == history)
            return;
        beginResetModel();
        m_history = history;
        endResetModel();
    }

    [[nodiscard]] QString idAt(int row) const { return m_history->playerIds().value(row - 1); }

    [[nodiscard]] int rowOf(const QString &playerId) const
    {
        return static_cast<int>(m_history->playerIds().indexOf(playerId)) + 1;
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_history->playerIds().size()) + 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return index.row() == 0 ? HistoryToolbar::tr("All players")
                                : m_history->nameOf(idAt(index.row()));
    }

private:
    std::shared_ptr<const HistoryIndex> m_history;
};

} // namespace

HistoryToolbar::HistoryToolbar(HistoryModel &history, HistoryActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_history(history)
    , m_actions(actions)
{
    QPushButton *rooms =
        makeMenuButton(u"historyRooms"_s, [this](QMenu &menu) { listRooms(menu); });
    QPushButton *files =
        makeMenuButton(u"historyFiles"_s, [this](QMenu &menu) { listFileCommands(menu); });
    setLayout(makeRow(6, {{makeFilter(), 2}, Stretch{1}, rooms, files}));
    keepTranslated(this, [=] {
        rooms->setText(tr("Rooms"));
        files->setText(tr("Files"));
    });
}

void HistoryToolbar::listRooms(QMenu &menu)
{
    addMenuItem(menu, u"habitsFromFiles"_s, tr("Our habits, from game files…"), [this] {
        Dialogs::openGameFiles(this,
                               [this](const QStringList &paths) { emit habitsRequested(paths); });
    });
    menu.addSeparator();

    HistoryStore store(m_actions.historyPath());
    store.setBusyTimeout(std::chrono::seconds(1));
    std::vector<RoomSummary> all;
    if (const Result<> read =
            attempt([&] { store.readRooms([&](RoomQueries rooms) { all = rooms.summaries(); }); });
        !read)
        menu.addAction(plainButtonText(read.error().message))->setEnabled(false);
    for (const RoomSummary &room : all) {
        const QString text = u"%1, %2 · %3"_s.arg(HistoryText::date(room.started),
                                                  HistoryText::timeOfDay(room.started),
                                                  tr("%Ln player(s)", nullptr, room.players));
        if (room.throws > 0)
            addMenuItem(menu, u"storedRoom"_s, text,
                        [this, id = room.id] { emit roomRequested(id); });
    }
}

void HistoryToolbar::listFileCommands(QMenu &menu)
{
    addMenuItem(menu, u"importGames"_s, tr("Import…"), [this] {
        Dialogs::openGameFiles(this,
                               [this](const QStringList &paths) { emit importRequested(paths); });
    });
    addMenuItem(menu, u"exportHistory"_s, tr("Export all…"), [this] {
        Dialogs::saveSheet(this, tr("history.csv"),
                           std::bind_front(&HistoryActions::exportTo, &m_actions));
    })->setEnabled(m_history.rowCount() > 0);
    menu.addSeparator();
    addMenuItem(menu, u"backUp"_s, tr("Back up…"), [this] {
        Dialogs::saveBackup(this, [this](const QString &path) { m_actions.backUp(path); });
    })->setToolTip(tr("Saves every match and tournament as one file"));
    addMenuItem(menu, u"restore"_s, tr("Restore…"), [this] {
        Dialogs::openBackup(this, [this](const QString &path) { confirmRestore(path); });
    })->setToolTip(tr("Puts a backup in place of the history"));

    for (QAction *item : menu.actions())
        item->setEnabled(item->isEnabled() && !m_actions.task().isRunning());
}

QWidget *HistoryToolbar::makeFilter()
{
    auto *filter = new ChoiceBox(u"playerFilter"_s);
    // Neither the box nor its list may measure every row: there can be 100,000 players.
    filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter->setMinimumContentsLength(12);
    qobject_cast<QListView *>(filter->view())->setUniformItemSizes(true);
    auto *players = new PlayerListModel(this);
    players->setIndex(m_history.contents());
    filter->setModel(players);

    connect(filter, &QComboBox::activated, this, [this, players](int row) {
        emit filterChosen();
        m_history.setFilter(players->idAt(row));
    });
    connect(&m_history, &HistoryModel::modelReset, filter, [=, this] {
        players->setIndex(m_history.contents());
        filter->setCurrentIndex(players->rowOf(m_history.filter()));
    });
    keepTranslated(filter, [filter] { filter->setPurpose(tr("Player")); });
    return filter;
}

void HistoryToolbar::confirmRestore(const QString &path)
{
    Dialogs::confirm(this,
                     tr("Put '%1' in place of the history? The history that you have now will be "
                        "kept in a file of its own.")
                         .arg(QFileInfo(path).fileName()),
                     tr("Restore"), [this, path] { m_actions.restore(path); });
}

} // namespace jokenpo
