#pragma once

#include "model/history.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;

namespace jokenpo {

class PredictabilityChart;

/// One player's record against each opponent, and their predictability over time.
class CareerView : public QWidget
{
    Q_OBJECT

public:
    explicit CareerView(History &history, QWidget *parent = nullptr);

    /// Does nothing if that player is on show already.
    void display(const History::PlayerKey &player);

    /// Reads the history again.
    void refresh();

signals:
    void tellsRequested(const QString &player);
    void failed(const QString &message);

private:
    History &m_history;
    History::PlayerKey m_player;
    QStandardItemModel m_records{0, 3};
    QLabel *m_name;
    PredictabilityChart *m_chart;
};

} // namespace jokenpo
