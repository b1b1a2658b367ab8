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

    /// Opens the match in replay, at the rounds in which the player was easiest to read. If it
    /// cannot be read, the list of matches is shown with the reason.
    void review(const QString &matchId);

signals:
    /// The player has left what review() opened, and expects to be where they came from.
    void reviewClosed();

    void tellsRequested(const std::vector<jokenpo::TellsReport> &reports);
    void resumeRequested(const QString &matchId);
    void roomRequested(const QString &id);
    void habitsRequested(const QStringList &paths);

protected:
    bool event(QEvent *event) override;

private:
    void arrange();
    void connectList();
    void showStats();
    bool openReplay(const QString &matchId);
    void importNext();
    void showStatus(const QString &message);
    void showError(const Error &error) { showStatus(error.message); }

    HistoryModel &m_history;
    HistoryActions &m_actions;
    PlayerStatsModel &m_stats;
    const Preferences &m_preferences;
    QLabel *m_status;
    MatchList *m_list = nullptr;
    QWidget *m_statsCard = nullptr;
    ReplayView *m_replay = nullptr;
    bool m_isReviewing = false;
    QStringList m_filesToImport;
    QPointer<QDialog> m_importDialog;
};

} // namespace jokenpo
