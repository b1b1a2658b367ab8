#pragma once

#include "model/play/dice_trial.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace jokenpo {

class LuckChart;
class PlaySession;

/// Two answers to "Is it cheating?": the proof of the last seal, and a trial against dice.
class FairnessPanel : public QFrame
{
    Q_OBJECT

public:
    FairnessPanel(const PlaySession &session, Isolation &isolation, QWidget *parent = nullptr);

    /// Catches up with the session. Call it only when the session's last round is on the screen.
    void refresh();

signals:
    void closed();

private:
    void arrange();
    void copyProof();
    void refreshTrial();

    const PlaySession &m_session;
    DiceTrial m_trial;
    QLabel *m_sealed;
    QLabel *m_opened;
    QPlainTextEdit *m_proof;
    QPushButton *m_copy;
    QPushButton *m_roll;
    QLabel *m_record;
    LuckChart *m_chart;
};

} // namespace jokenpo
