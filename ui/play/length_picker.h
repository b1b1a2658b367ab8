#pragma once

#include <QWidget>

class QPushButton;

namespace jokenpo {

class LengthPopup;
class MatchSetup;
class SegmentedControl;

/// The usual match lengths as chips, and a button that opens any other length and the scoring.
class LengthPicker : public QWidget
{
    Q_OBJECT

public:
    explicit LengthPicker(MatchSetup &setup, QWidget *parent = nullptr);

private:
    void onChosen(int chip);
    void openPopup();
    void refresh();

    MatchSetup &m_setup;
    SegmentedControl *m_chips;
    QPushButton *m_more;
    LengthPopup *m_popup = nullptr; ///< Built on first use.
};

} // namespace jokenpo
