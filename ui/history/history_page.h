#pragma once

#include "model/history/tells_report.h"

#include <QPointer>
#include <QStackedWidget>

class QDialog;
class QLabel;

namespace jokenpo {

class HistoryActions;
class HistoryModel;
class MatchList;
class PlayerStatsModel;
class Preferences;
class ReplayView;

/// The stored matches beside one player's record, or one match in replay.
class HistoryPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    HistoryPage(HistoryModel &history, HistoryActions &actions, PlayerStatsModel &stats,
                const Preferences &preferences, QWidget *parent);

    /// Previews each in turn.
    void importFiles(const QStringList &paths);

signals:
    void tellsRequested(const std::vector<jokenpo::TellsReport> &reports);
    void resumeRequested(const QString &matchId);

protected:
    bool event(QEvent *event) override;

private:
    void arrange();
    void connectList();
    void showStats();
    void openReplay(StoredMatch stored);
    void importNext();
    void showStatus(const QString &message);
    void showError(const Error &error) { showStatus(error.message); }

    HistoryModel &m_history;
    HistoryActions &m_actions;
    PlayerStatsModel &m_stats;
    const Preferences &m_preferences;
    QLabel *m_status;
    MatchList *m_list;
    QWidget *m_statsCard = nullptr;
    ReplayView *m_replay = nullptr;
    QStringList m_filesToImport;
    QPointer<QDialog> m_importDialog;
};

} // namespace jokenpo
