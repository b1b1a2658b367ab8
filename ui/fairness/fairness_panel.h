#pragma once

#include "model/play/dice_trial.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace jokenpo {

class LuckChart;
class PlaySession;
class Presenter;
class Seal;

/// Two answers to "Is it cheating?": the proof of the last seal, and a trial against dice.
class FairnessPanel : public QFrame
{
    Q_OBJECT

public:
    FairnessPanel(const PlaySession &session, const Presenter &presenter, Isolation &isolation,
                  QWidget *parent = nullptr);

signals:
    void closed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    static QString describe(const Seal &seal, int round);
    void arrange();
    void copyProof();
    void refreshTrial();

    const PlaySession &m_session;
    const Presenter &m_presenter;
    DiceTrial m_trial;
    QLabel *m_sealed;
    QLabel *m_opened;
    QPushButton *m_showProof;
    QPlainTextEdit *m_proof;
    QPushButton *m_copy;
    QPushButton *m_roll;
    QLabel *m_record;
    LuckChart *m_chart;
    bool m_showsProof = false;
};

} // namespace jokenpo
