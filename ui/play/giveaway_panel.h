#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class ForecastModel;
class TellColumn;
struct Giveaway;

/// What gave the person away in a bet, shown with their own hands.
class GiveawayPanel : public QFrame
{
    Q_OBJECT

public:
    explicit GiveawayPanel(QWidget *parent = nullptr);

    /// `giveaway` is of the match that `mind` shows.
    void display(const Giveaway &giveaway, const ForecastModel &mind);

signals:
    void tellsRequested();

private:
    QLabel *m_title;
    TellColumn *m_tell;
    QPushButton *m_allTells;
};

} // namespace jokenpo
