#pragma once

#include <QFrame>

class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace jokenpo {

class ForecastModel;
class SegmentedControl;

/// The bot's mind: its forecast, and its matrix or its main reason. The rest is a click away.
class MindPanel : public QFrame
{
    Q_OBJECT

public:
    explicit MindPanel(ForecastModel &mind, QWidget *parent = nullptr);

    /// Adds a panel like this one to the right of a row's only item, with a third of the width.
    static void addBeside(QBoxLayout *row, QWidget *panel);
    /// The least width of a panel that has a matrix.
    static int widthForMatrix();

    /// For the controls that only live play has.
    void addMatrixLink(QPushButton *link);
    void addFooterLink(QPushButton *link);

    /// Leaves out the argument and the details, which name the bot's coming move.
    void keepReplySecret();
    void setShowsMore(bool shows);

signals:
    void showsMoreChanged(bool shows);

private:
    void arrange();
    void onMoreClicked(bool showsMore);
    void refresh();
    void refreshChooser();

    ForecastModel &m_mind;
    QLabel *m_title;
    QLabel *m_noRounds;
    QLabel *m_comparison;
    QLabel *m_chooserLabel;
    SegmentedControl *m_chooser;
    QWidget *m_chooserRow;
    QWidget *m_bars;
    QWidget *m_argument;
    QWidget *m_matrixHeading;
    QLabel *m_matrixTitle;
    QWidget *m_matrix;
    QPushButton *m_more;
    QVBoxLayout *m_column;
    QHBoxLayout *m_footer;
    QWidget *m_details = nullptr; ///< Built on first use.
};

} // namespace jokenpo
