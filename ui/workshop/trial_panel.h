#pragma once

#include "model/play/trial.h"

#include <QButtonGroup>
#include <QFrame>

class QLabel;
class QLayout;

namespace jokenpo {

class LuckChart;
class OpponentTile;
class TallyBar;
class TrialBench;

/// The card on which an opponent is chosen, and the draft's result against it is shown.
class TrialPanel : public QFrame
{
    Q_OBJECT

public:
    explicit TrialPanel(TrialBench &bench, QWidget *parent = nullptr);

signals:
    /// The user wants an opponent from a file.
    void botFileRequested();
    /// The user wants to see the bench's trial, which is a good one.
    void watchRequested();

private:
    QLayout *makeTiles();
    void refreshTiles();
    void refreshTrial();

    TrialBench &m_bench;
    Trial m_shown;
    QButtonGroup m_choice;
    QList<OpponentTile *> m_tiles; ///< The built-in bots, and then the one from a file.
    QLabel *m_beaten;
    QLabel *m_about;
    TallyBar *m_tally;
    QLabel *m_meaning;
    LuckChart *m_chart;
};

} // namespace jokenpo
