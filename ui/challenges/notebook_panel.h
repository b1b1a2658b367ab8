#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class ChallengeMatch;
class NotebookPointer;
class SegmentedControl;
class NotebookChart;

/// The player's notebook on a mystery bot, with its choice of cue and the hints. Once the rule is
/// revealed, the true table stands beside it.
class NotebookPanel : public QFrame
{
    Q_OBJECT

public:
    explicit NotebookPanel(ChallengeMatch &match, QWidget *parent = nullptr);

private:
    void refresh();
    void turnToNextCue();

    ChallengeMatch &m_match;
    QLabel *m_instruction;
    SegmentedControl *m_cues;
    NotebookChart *m_chart;
    QLabel *m_legend;
    NotebookPointer *m_pointer;
    QLabel *m_comparison;
    QLabel *m_hints;
    QPushButton *m_hint;
};

} // namespace jokenpo
