#pragma once

#include <QWidget>

class QLabel;
class QSpinBox;

namespace jokenpo {

class MatchSetup;
class SegmentedControl;

/// The usual match lengths, any other on request, and the scoring where it applies.
class LengthChooser : public QWidget
{
    Q_OBJECT

public:
    explicit LengthChooser(MatchSetup &setup, QWidget *parent = nullptr);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void onChipChosen(int chip);
    void retranslate();
    void refresh();

    MatchSetup &m_setup;
    SegmentedControl *m_chips;
    SegmentedControl *m_kind;
    QSpinBox *m_count;
    SegmentedControl *m_scoring;
    QLabel *m_note;
    bool m_wantsOther = false; ///< So that the other lengths stay open while a usual one is typed.
};

} // namespace jokenpo
