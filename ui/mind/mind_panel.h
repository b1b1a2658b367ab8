#pragma once

#include "model/settings/preferences.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class ForecastModel;
class ReasonList;
class SegmentedControl;

/// The bot's mind: its forecast, the reason, the matrix or the clues behind it, and how it has
/// fared.
class MindPanel : public QFrame
{
    Q_OBJECT

public:
    explicit MindPanel(ForecastModel &mind, QWidget *parent = nullptr);

    /// The width that suits it on this page.
    static int widthOn(const QWidget &page);

signals:
    void timingChosen(jokenpo::MindTiming timing);
    void warmUpChosen(int rounds);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void onChosen(int index);
    void refresh();
    void refreshChooser();
    void refreshWarmUpNotice();

    ForecastModel &m_mind;
    QLabel *m_title;
    QLabel *m_chooserLabel;
    SegmentedControl *m_chooser;
    QFrame *m_warmUpNotice;
    QLabel *m_warmUpText;
    QPushButton *m_warmUpButton;
    QLabel *m_reason;
    QLabel *m_detailTitle;
    QLabel *m_detailLegend;
    QWidget *m_heatMap;
    ReasonList *m_reasonList;
    QLabel *m_chartTitle;
    QLabel *m_hitRate;
};

} // namespace jokenpo
