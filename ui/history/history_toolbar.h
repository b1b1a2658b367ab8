#pragma once

#include "model/history/player_list_model.h"

#include <QWidget>

namespace jokenpo {

class HistoryActions;

/// The player filter, and the buttons that import, export, back up and restore.
class HistoryToolbar : public QWidget
{
    Q_OBJECT

public:
    HistoryToolbar(HistoryModel &history, HistoryActions &actions, QWidget *parent = nullptr);

signals:
    void importRequested(const QStringList &paths);
    void filterChosen();

private:
    QWidget *makeFilter();
    void confirmRestore(const QString &path);

    HistoryModel &m_history;
    HistoryActions &m_actions;
    PlayerListModel *m_players;
};

} // namespace jokenpo
