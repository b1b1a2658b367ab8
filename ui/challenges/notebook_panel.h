#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class CallBar;
class ChallengeMatch;
class NotebookChart;
class SegmentedControl;
class TableCallForm;

/// The player's counts of a mystery bot's moves, by a cue of their choice, over their call of its
/// table. Once the match is over, the true table stands beside the counts.
class NotebookPanel : public QFrame
{
    Q_OBJECT

public:
    explicit NotebookPanel(ChallengeMatch &match, QWidget *parent = nullptr);

private:
    void refresh();
    void turnToNextCue();
    void call();

    ChallengeMatch &m_match;
    QLabel *m_instruction;
    SegmentedControl *m_cues;
    NotebookChart *m_chart;
    QLabel *m_legend;
    TableCallForm *m_form;
    QLabel *m_comparison;
    CallBar *m_bar;
};

} // namespace jokenpo
