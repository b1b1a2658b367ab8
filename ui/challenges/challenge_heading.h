#pragma once

#include "challenges/challenge.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

/// A challenge's name and goal, between the buttons to leave it and to start it over.
class ChallengeHeading : public QWidget
{
    Q_OBJECT

public:
    explicit ChallengeHeading(QWidget *parent = nullptr);

    void display(ChallengeId id);

signals:
    void closed();
    void restartRequested(jokenpo::ChallengeId id);

private:
    void refresh();

    ChallengeId m_id = ChallengeId::Favourite;
    QPushButton *m_back;
    QLabel *m_title;
    QLabel *m_goal;
    QPushButton *m_restart;
};

} // namespace jokenpo
