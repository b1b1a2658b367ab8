#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class StarCount;

/// The top of a challenge: the way back, its name and goal, and the stars that are at stake.
class ChallengeHeading : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QString title;
        QString goal;
        QString standing; ///< "Throws: 11".
        int stars = 0;
        QString prospect; ///< What it takes to keep them.
        bool canRestart = false;
    };

    explicit ChallengeHeading(QWidget *parent = nullptr);

    void display(const Content &content);
    /// Tells a screen reader the name and the goal.
    void introduce();

signals:
    void closed();
    void restartRequested();

private:
    QLabel *m_title;
    QLabel *m_goal;
    QLabel *m_standing;
    StarCount *m_stars;
    QLabel *m_prospect;
    QPushButton *m_restart;
};

} // namespace jokenpo
