#include "ui/history/history_page.h"

#include "model/history/history_actions.h"
#include "model/history/player_stats_model.h"
#include "ui/history/history_toolbar.h"
#include "ui/history/import_dialog.h"
#include "ui/history/match_list.h"
#include "ui/history/player_stats_view.h"
#include "ui/history/replay_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryPage::HistoryPage(HistoryModel &history, HistoryActions &actions, PlayerStatsModel &stats,
                         const Preferences &preferences, QWidget *parent)
    : QStackedWidget(parent)
    , m_history(history)
    , m_actions(actions)
    , m_stats(stats)
    , m_preferences(preferences)
    , m_status(makeParagraph(u"historyStatus"_s, "well"))
{
    history.reload(); // First, so that the file is read while the page is being built.
    m_list = new MatchList(history);
    arrange();
    connectList();
    connect(&history, &HistoryModel::failed, this, &HistoryPage::showError);
    connect(&stats, &PlayerStatsModel::failed, this, &HistoryPage::showError);
    connect(&actions, &HistoryActions::failed, this, &HistoryPage::showError);
    connect(&actions, &HistoryActions::succeeded, this, &HistoryPage::showStatus);
    connect(&actions.task(), &Task::runningChanged, this, [this] { showStatus({}); });
    connect(&actions, &HistoryActions::tellsFound, this,
            [this](const std::vector<TellsReport> &reports) {
                // They must not cover another page that the user has gone to meanwhile.
                if (m_list->isVisible())
                    emit tellsRequested(reports);
            });
}

void HistoryPage::importFiles(const QStringList &paths)
{
    setCurrentIndex(0);
    showStatus({});
    m_filesToImport << paths;
    if (!m_importDialog)
        importNext();
}

void HistoryPage::review(const QString &matchId)
{
    m_isReviewing = openReplay(matchId);
    if (m_isReviewing)
        m_replay->startReview();
    else
        setCurrentIndex(0);
}

bool HistoryPage::event(QEvent *event)
{
    // Another window, or the command line, may have added matches meanwhile.
    const bool comesIntoView =
        event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible());
    if (comesIntoView && !m_history.task().isRunning())
        m_history.reload();
    return QStackedWidget::event(event);
}

void HistoryPage::arrange()
{
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->hide();
    auto *toolbar = new HistoryToolbar(m_history, m_actions);
    connect(toolbar, &HistoryToolbar::importRequested, this, &HistoryPage::importFiles);
    connect(toolbar, &HistoryToolbar::roomRequested, this, &HistoryPage::roomRequested);
    connect(toolbar, &HistoryToolbar::habitsRequested, this, &HistoryPage::habitsRequested);
    connect(toolbar, &HistoryToolbar::filterChosen, this, [this] { showStatus({}); });

    // The loading bar is below the list, so that rows do not move under the pointer when it
    // appears.
    QVBoxLayout *left = makeColumn(8, {toolbar,
                                       m_status,
                                       new TaskBar(m_actions.task(), u"historyTask"_s),
                                       {m_list, 1},
                                       new TaskBar(m_history.task(), u"historyLoading"_s)});

    auto *stats = new PlayerStatsView(m_stats);
    connect(stats, &PlayerStatsView::tellsRequested, &m_actions, &HistoryActions::findTells);
    m_statsCard = makeCard(makeColumn(0, {stats}));

    QWidget *overview = makeGroup(makeCardRow({{makeCard(left), 66}, {m_statsCard, 34}}));
    overview->setFocusProxy(m_list);
    addWidget(overview);
}

void HistoryPage::connectList()
{
    connect(m_list, &MatchList::selectionChanged, this, &HistoryPage::showStats);
    connect(m_list, &MatchList::replayRequested, this, [this](const QString &id) {
        m_isReviewing = false;
        openReplay(id);
    });
    connect(m_list, &MatchList::tellsRequested, this, [this](const QString &id) {
        const Result<StoredMatch> stored = m_history.load(id);
        showError(stored.error());
        if (stored)
            emit tellsRequested(TellsReport::ofMatch(stored->info.players, stored->match));
    });
    connect(m_list, &MatchList::resumeRequested, this, &HistoryPage::resumeRequested);
    connect(m_list, &MatchList::deletionConfirmed, &m_actions, &HistoryActions::remove);
}

/// Shows the player in the filter, or else the first person of the selected match.
void HistoryPage::showStats()
{
    QString playerId = m_history.filter();
    if (const MatchSummary *match = m_list->selected(); match && playerId.isEmpty())
        playerId = match->info.players.idOf(match->info.players.soloSeat().value_or(Seat::One));
    m_statsCard->setVisible(m_history.rowCount() > 0);
    if (!playerId.isEmpty())
        m_stats.setPlayer(playerId);
}

bool HistoryPage::openReplay(const QString &matchId)
{
    Result<StoredMatch> stored = m_history.load(matchId);
    showError(stored.error());
    if (!stored)
        return false;

    if (!m_replay) {
        m_replay = new ReplayView(m_preferences, this);
        addWidget(m_replay);
        connect(m_replay, &ReplayView::closed, this, [this] {
            setCurrentIndex(0);
            m_list->setFocus();
            if (m_isReviewing) {
                m_isReviewing = false;
                emit reviewClosed();
            }
        });
    }
    m_replay->open(std::move(*stored));
    setCurrentWidget(m_replay);
    m_replay->setFocus();
    return true;
}

void HistoryPage::importNext()
{
    if (m_filesToImport.isEmpty())
        return;
    auto *dialog = new ImportDialog(m_filesToImport.takeFirst(), m_actions.historyPath(), window());
    m_importDialog = dialog;
    connect(dialog, &ImportDialog::imported, this, [this](const QString &report) {
        showStatus(report);
        m_history.reload();
    });
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_importDialog.clear();
        dialog->deleteLater();
        importNext();
    });
    dialog->open();
}

void HistoryPage::showStatus(const QString &message)
{
    showText(m_status, message);
    announce(this, message);
}

} // namespace jokenpo
