#pragma once

#include "model/history/history_model.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;

namespace jokenpo {

class PredictabilityChart;

/// One player's record against each opponent, and their predictability over time.
class PlayerStatsView : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerStatsView(HistoryModel &history, QWidget *parent = nullptr);

    /// Does nothing if that player is on show already.
    void display(const HistoryModel::PlayerKey &player);

    /// Reads the history again.
    void refresh();

signals:
    void tellsRequested(const QString &player);
    void failed(const QString &message);

private:
    HistoryModel &m_history;
    HistoryModel::PlayerKey m_player;
    QStandardItemModel m_records{0, 3};
    QLabel *m_name;
    PredictabilityChart *m_chart;
};

} // namespace jokenpo
