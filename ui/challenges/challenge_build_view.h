#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class AttemptButtons;
class ChallengeController;
class ChallengeHeading;
class Portrait;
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

    /// Call once it is on the screen, with the challenge opened or its fight over.
    void enter();

signals:
    void closed();

private:
    QWidget *makeEditorCard();
    QWidget *makeOpponentCard();
    void refresh();

    TableChallenge &m_table;
    ChallengeHeading *m_heading;
    TableEditor *m_editor = nullptr;
    QPushButton *m_try;
    Portrait *m_portrait;
    QLabel *m_advice;
    NotebookChart *m_chart;
    QLabel *m_legend;
    TallyBar *m_tally;
    QLabel *m_report;
    AttemptButtons *m_buttons;
};

} // namespace jokenpo
