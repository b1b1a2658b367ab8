#pragma once

#include <QWidget>

namespace jokenpo {

class PlayerStatsModel;

/// One player's record against each opponent, and their predictability over time.
class PlayerStatsView : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerStatsView(PlayerStatsModel &model, QWidget *parent = nullptr);

signals:
    void tellsRequested(const QString &playerId);
};

} // namespace jokenpo
