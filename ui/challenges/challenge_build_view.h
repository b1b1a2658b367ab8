#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class AttemptButtons;
class ChallengeController;
class ChallengeHeading;
class LuckChart;
class Portrait;
class StarCount;
class TableChallenge;
class NotebookChart;
class TableEditor;
class TallyBar;

/// A challenge that is built: the player's table, and beside it the opponent and the latest try.
class ChallengeBuildView : public QWidget
{
    Q_OBJECT

public:
    explicit ChallengeBuildView(ChallengeController &challenges, QWidget *parent = nullptr);

    /// Call once it is on the screen, with the challenge started.
    void enter();

signals:
    void closed();

private:
    QWidget *makeEditorCard();
    QWidget *makeOpponentCard();
    void refresh();
    void onTried();

    TableChallenge &m_table;
    ChallengeHeading *m_heading;
    TableEditor *m_editor = nullptr;
    StarCount *m_stars;
    QLabel *m_prospect;
    QPushButton *m_try;
    Portrait *m_portrait;
    QLabel *m_advice;
    NotebookChart *m_chart;
    QLabel *m_legend;
    LuckChart *m_lead;
    TallyBar *m_tally;
    QLabel *m_report;
    StarCount *m_prize;
    AttemptButtons *m_buttons;
};

} // namespace jokenpo
