#pragma once

#include "game_files/csv_writer.h"
#include "model/errand.h"
#include "model/history/tells_report.h"

#include <QPointer>
#include <QStackedWidget>

class QDialog;
class QLabel;
class QPushButton;

namespace jokenpo {

class PlayerStatsView;
class ChoiceBox;
class AppModel;
class MatchList;
class ReplayView;

/// The stored matches and each player's record, with import and export, or one match in replay.
class HistoryPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    HistoryPage(AppModel &game, QWidget *parent);
    ~HistoryPage() override;

    /// Previews each in turn.
    void importFiles(const QStringList &paths);

signals:
    void tellsRequested(const std::vector<jokenpo::TellsReport> &reports);
    void resumed();

protected:
    bool event(QEvent *event) override;

private:
    QLayout *makeToolbar();
    void connectList();
    void onReloaded();
    void showStats();
    void withMatch(const QString &id, const std::function<void(StoredMatch)> &use);
    void openReplay(StoredMatch stored);
    void importNext();
    void exportTo(const QString &path, CsvStyle style);
    void say(const QString &message);

    AppModel &m_game;
    HistoryModel m_history;
    QList<HistoryModel::PlayerKey> m_players; ///< As in the filter; the first is everybody.
    ChoiceBox *m_filter;
    QPushButton *m_export;
    QLabel *m_status;
    MatchList *m_list;
    PlayerStatsView *m_stats;
    ReplayView *m_replay = nullptr;
    QStringList m_filesToImport;
    QPointer<QDialog> m_importDialog;
    Errand m_exporting;
};

} // namespace jokenpo
