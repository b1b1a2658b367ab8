#pragma once

#include "model/challenges/finale.h"

#include <QWidget>

class QLabel;

namespace jokenpo {

class ReadingsChart;
class StarCount;

/// The ending of the challenges: the person's tells, how readable they were, and why dice cannot be
/// beaten.
class FinaleView : public QWidget
{
    Q_OBJECT

public:
    explicit FinaleView(const ChallengeProgress &progress, QWidget *parent = nullptr);

    void display(const Finale &finale);

signals:
    void closed();
    void workshopRequested();

private:
    QWidget *makeBanner();
    static QWidget *makeDiceCard();
    void refresh();

    const ChallengeProgress &m_progress;
    Finale m_finale;
    StarCount *m_stars;
    QLabel *m_total;
    QLabel *m_tells;
    ReadingsChart *m_readings;
    QLabel *m_change;
};

} // namespace jokenpo
