#include "ui/history/history_page.h"

#include "history/history_csv.h"
#include "model/app_model.h"
#include "ui/history/import_dialog.h"
#include "ui/history/match_list.h"
#include "ui/history/player_stats_view.h"
#include "ui/history/replay_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QDir>
#include <QEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryPage::HistoryPage(AppModel &game, QWidget *parent)
    : QStackedWidget(parent)
    , m_game(game)
    , m_history(game.writer().store())
    , m_filter(new ChoiceBox(u"playerFilter"_s))
    , m_export(makeButton(u"exportHistory"_s))
    , m_status(makeParagraph("well"))
    , m_list(new MatchList(m_history))
    , m_stats(new PlayerStatsView(m_history))
{
    m_status->setObjectName(u"historyStatus"_s);
    m_status->hide();
    QVBoxLayout *left = makeColumn(8);
    left->addLayout(makeToolbar());
    left->addWidget(m_status);
    left->addWidget(m_list, 1);
    QVBoxLayout *right = makeColumn(0);
    right->addWidget(m_stats);

    QHBoxLayout *row = makeRow(gutter);
    row->addWidget(makeCard(left), 66);
    row->addWidget(makeCard(right), 34);
    auto *desk = new QWidget;
    desk->setLayout(row);
    desk->setFocusProxy(m_list);
    addWidget(desk);

    connectList();
    connect(&m_history, &HistoryModel::modelReset, this, &HistoryPage::onReloaded);
    connect(&game.writer(), &HistoryWriter::caughtUp, &m_history, &HistoryModel::reload);
    connect(m_stats, &PlayerStatsView::failed, this, &HistoryPage::say);
    connect(m_stats, &PlayerStatsView::tellsRequested, this, [this](const QString &player) {
        try {
            emit tellsRequested(TellsReport::ofPlayer(m_history, player));
        } catch (const Error &error) {
            say(error.message);
        }
    });
    keepTranslated(this, [this] { onReloaded(); });
}

HistoryPage::~HistoryPage()
{
    // Its views read the history, which goes before the base class deletes children.
    delete widget(0);
}

void HistoryPage::importFiles(const QStringList &paths)
{
    setCurrentIndex(0);
    say({});
    m_filesToImport << paths;
    if (!m_importDialog)
        importNext();
}

bool HistoryPage::event(QEvent *event)
{
    // Another window, or the command line, may have added matches meanwhile.
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        m_history.reload();
    return QStackedWidget::event(event);
}

QLayout *HistoryPage::makeToolbar()
{
    QPushButton *import = makeButton(u"importGames"_s);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setMinimumContentsLength(20);
    QHBoxLayout *row = makeRow(6);
    row->addWidget(m_filter);
    row->addStretch();
    row->addWidget(import);
    row->addWidget(m_export);

    connect(m_filter, &QComboBox::activated, this, [this](int index) {
        say({});
        m_history.setFilter(m_players.value(index));
    });
    connect(import, &QPushButton::clicked, this, [this] {
        Dialogs::openGameFiles(this, [this](const QStringList &paths) { importFiles(paths); });
    });
    connect(m_export, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("history.csv"),
                           [this](const QString &path, CsvStyle style) { exportTo(path, style); });
    });
    keepTranslated(this, [this, import] {
        m_filter->setPurpose(tr("Player"));
        import->setText(tr("Import…"));
        m_export->setText(tr("Export all…"));
    });
    return row;
}

void HistoryPage::connectList()
{
    connect(m_list, &MatchList::selectionChanged, this, &HistoryPage::showStats,
            Qt::QueuedConnection);
    connect(m_list, &MatchList::replayRequested, this, [this](const QString &id) {
        withMatch(id, [this](StoredMatch stored) { openReplay(std::move(stored)); });
    });
    connect(m_list, &MatchList::tellsRequested, this, [this](const QString &id) {
        withMatch(id, [this](const StoredMatch &stored) {
            emit tellsRequested(TellsReport::ofMatch(MatchConfig::of(stored), stored.match));
        });
    });
    connect(m_list, &MatchList::resumeRequested, this, [this](const QString &id) {
        say(m_game.resume(id));
        if (m_status->isHidden())
            emit resumed();
    });
    connect(m_list, &MatchList::deletionConfirmed, this,
            [this](const QStringList &ids) { say(m_history.remove(ids)); });
}

void HistoryPage::onReloaded()
{
    m_players = QList<HistoryModel::PlayerKey>(1) + m_history.players();
    QStringList names;
    for (const HistoryModel::PlayerKey &player : std::as_const(m_players))
        names << (player.isEmpty() ? tr("All players") : m_history.nameOf(player));
    m_filter->setLabels(names);
    m_filter->setCurrentIndex(static_cast<int>(m_players.indexOf(m_history.filter())));
    m_export->setEnabled(m_history.rowCount() > 0 && !m_exporting.isRunning());
    m_stats->display({});
    showStats();
}

/// Of the player in the filter, or else of the selected match's first person.
void HistoryPage::showStats()
{
    HistoryModel::PlayerKey player = m_history.filter();
    if (const MatchSummary *match = m_list->selected(); match && player.isEmpty())
        player =
            HistoryModel::keyOf(match->info, match->info.players.soloSeat().value_or(Seat::One));
    m_stats->parentWidget()->setVisible(m_history.rowCount() > 0);
    if (!player.isEmpty())
        m_stats->display(player);
}

void HistoryPage::withMatch(const QString &id, const std::function<void(StoredMatch)> &use)
{
    try {
        std::optional<StoredMatch> stored = m_history.store().load(id);
        say(stored ? QString() : tr("That match has been deleted."));
        if (stored)
            use(std::move(*stored));
    } catch (const Error &error) {
        say(error.message);
    }
}

void HistoryPage::openReplay(StoredMatch stored)
{
    if (!m_replay) {
        m_replay = new ReplayView(m_game.preferences(), this);
        addWidget(m_replay);
        connect(m_replay, &ReplayView::closed, this, [this] {
            setCurrentIndex(0);
            m_list->setFocus();
        });
    }
    m_replay->open(std::move(stored));
    setCurrentWidget(m_replay);
    m_replay->setFocus();
}

void HistoryPage::importNext()
{
    if (m_filesToImport.isEmpty())
        return;
    auto *dialog =
        new ImportDialog(m_filesToImport.takeFirst(), m_history.store().path(), window());
    m_importDialog = dialog;
    connect(dialog, &ImportDialog::imported, this, [this](const QString &report) {
        say(report);
        m_history.reload();
    });
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_importDialog.clear();
        dialog->deleteLater();
        importNext();
    });
    dialog->open();
}

void HistoryPage::exportTo(const QString &path, CsvStyle style)
{
    m_export->setEnabled(false);
    say(tr("Exporting…"));
    m_exporting.run(
        [=, historyPath = m_history.store().path()] {
            try {
                HistoryStore store(historyPath);
                CsvWriter::save(path, style,
                                [&](CsvWriter &csv) { HistoryCsv::write(store, csv); });
                return QString();
            } catch (const Error &error) {
                return error.message;
            }
        },
        [this, path](const QString &problem) {
            m_export->setEnabled(true);
            say(problem.isEmpty() ? tr("Saved '%1'.").arg(QDir::toNativeSeparators(path))
                                  : problem);
        });
}

void HistoryPage::say(const QString &message)
{
    m_status->setText(message);
    m_status->setVisible(!message.isEmpty());
    announce(this, message);
}

} // namespace jokenpo
