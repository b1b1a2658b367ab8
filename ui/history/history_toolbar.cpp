#include "ui/history/history_toolbar.h"

#include "model/history/history_actions.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

#include <QListView>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryToolbar::HistoryToolbar(HistoryModel &history, HistoryActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_history(history)
    , m_actions(actions)
    , m_players(new PlayerListModel(history, this))
{
    QPushButton *import = makeButton(u"importGames"_s, "small");
    QPushButton *exportAll = makeButton(u"exportHistory"_s, "small");
    QPushButton *backUp = makeButton(u"backUp"_s, "small");
    QPushButton *restore = makeButton(u"restore"_s, "small");
    auto *row = new WrappingRow(6);
    row->addWidget(makeFilter(), 2);
    row->addStretch(1);
    for (QPushButton *button : {import, exportAll, backUp, restore})
        row->addWidget(button);
    setLayout(row);

    connect(import, &QPushButton::clicked, this, [this] {
        Dialogs::openGameFiles(this,
                               [this](const QStringList &paths) { emit importRequested(paths); });
    });
    connect(exportAll, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("history.csv"), [this](const QString &path, CsvStyle style) {
            m_actions.exportTo(path, style);
        });
    });
    connect(backUp, &QPushButton::clicked, this, [this] {
        Dialogs::saveBackup(this, [this](const QString &path) { m_actions.backUp(path); });
    });
    connect(restore, &QPushButton::clicked, this, [this] {
        Dialogs::openBackup(this, [this](const QString &path) { confirmRestore(path); });
    });

    const auto enableButtons = [=, this] {
        const bool isIdle = !m_actions.task().isRunning();
        for (QPushButton *button : {import, backUp, restore})
            button->setEnabled(isIdle);
        exportAll->setEnabled(isIdle && m_history.rowCount() > 0);
    };
    enableButtons();
    connect(&history, &HistoryModel::modelReset, this, enableButtons);
    connect(&actions.task(), &Task::runningChanged, this, enableButtons);

    keepTranslated(this, [=] {
        import->setText(tr("Import…"));
        exportAll->setText(tr("Export all…"));
        backUp->setText(tr("Back up…"));
        backUp->setToolTip(tr("Saves every match and tournament as one file"));
        restore->setText(tr("Restore…"));
        restore->setToolTip(tr("Puts a backup in place of the history"));
    });
}

QWidget *HistoryToolbar::makeFilter()
{
    auto *filter = new ChoiceBox(u"playerFilter"_s);
    // Neither the box nor its list may measure every row: there can be 100,000 players.
    filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter->setMinimumContentsLength(12);
    qobject_cast<QListView *>(filter->view())->setUniformItemSizes(true);
    filter->setModel(m_players);

    connect(filter, &QComboBox::activated, this, [this](int row) {
        emit filterChosen();
        m_history.setFilter(m_players->idAt(row));
    });
    connect(m_players, &PlayerListModel::modelReset, filter,
            [this, filter] { filter->setCurrentIndex(m_players->rowOf(m_history.filter())); });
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
