#include "ui/history/history_toolbar.h"

#include "model/history/history_actions.h"
#include "ui/history/rooms_button.h"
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
    QHBoxLayout *row = makeRow(6);
    row->addWidget(makeFilter(), 2);
    row->addStretch(1);
    auto *rooms = new RoomsButton(actions.historyPath());
    connect(rooms, &RoomsButton::roomChosen, this, &HistoryToolbar::roomRequested);
    connect(rooms, &RoomsButton::filesChosen, this, &HistoryToolbar::habitsRequested);
    row->addWidget(rooms);
    row->addWidget(makeFileButton());
    setLayout(row);
}

QWidget *HistoryToolbar::makeFileButton()
{
    QPushButton *button = new DropDownButton(u"historyFiles"_s, "dropDown");
    auto *menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    // With setMenu() the button would run an event loop of its own.
    connect(button, &QPushButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    const auto addItem = [this, menu](const QString &name, const std::function<void()> &open) {
        QAction *item = menu->addAction(QString(), this, open);
        item->setObjectName(name);
        return item;
    };

    QAction *import = addItem(u"importGames"_s, [this] {
        Dialogs::openGameFiles(this,
                               [this](const QStringList &paths) { emit importRequested(paths); });
    });
    QAction *exportAll = addItem(u"exportHistory"_s, [this] {
        Dialogs::saveSheet(this, tr("history.csv"), [this](const QString &path, CsvStyle style) {
            m_actions.exportTo(path, style);
        });
    });
    menu->addSeparator();
    QAction *backUp = addItem(u"backUp"_s, [this] {
        Dialogs::saveBackup(this, [this](const QString &path) { m_actions.backUp(path); });
    });
    QAction *restore = addItem(u"restore"_s, [this] {
        Dialogs::openBackup(this, [this](const QString &path) { confirmRestore(path); });
    });

    const auto enableItems = [=, this] {
        const bool isIdle = !m_actions.task().isRunning();
        for (QAction *item : {import, backUp, restore})
            item->setEnabled(isIdle);
        exportAll->setEnabled(isIdle && m_history.rowCount() > 0);
    };
    enableItems();
    connect(&m_history, &HistoryModel::modelReset, this, enableItems);
    connect(&m_actions.task(), &Task::runningChanged, this, enableItems);

    keepTranslated(this, [=] {
        button->setText(tr("Files"));
        import->setText(tr("Import…"));
        exportAll->setText(tr("Export all…"));
        backUp->setText(tr("Back up…"));
        backUp->setToolTip(tr("Saves every match and tournament as one file"));
        restore->setText(tr("Restore…"));
        restore->setToolTip(tr("Puts a backup in place of the history"));
    });
    return button;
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
