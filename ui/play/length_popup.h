#pragma once

#include <QFrame>

class QLabel;
class QSpinBox;

namespace jokenpo {

class MatchSetup;
class SegmentedControl;

/// Sets any kind of length, its N, and the scoring.
class LengthPopup : public QFrame
{
    Q_OBJECT

public:
    LengthPopup(MatchSetup &setup, QWidget *parent);

    void openBelow(const QWidget *anchor);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();

    MatchSetup &m_setup;
    SegmentedControl *m_length;
    QSpinBox *m_count;
    SegmentedControl *m_scoring;
    QLabel *m_note;
};

} // namespace jokenpo
