#pragma once

#include <QFrame>

class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace jokenpo {

class ArgumentBox;
class ForecastModel;
class SegmentedControl;

/// The bot's mind: its forecast, its main reason, and how its guesses have fared.
class MindPanel : public QFrame
{
    Q_OBJECT

public:
    explicit MindPanel(ForecastModel &mind, QWidget *parent = nullptr);

    /// Adds a panel like this one to the right of a row's only item, with a third of the width.
    static void addBeside(QBoxLayout *row, QWidget *panel);

    // Controls that only live play has go beside the title or the reason, above the matrix, or at
    // the bottom.
    void addTitleLink(QPushButton *link);
    void addReasonLink(QPushButton *link);
    void addMatrixLink(QPushButton *link);
    void addFooter(QWidget *footer);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void refresh();
    void refreshChooser();
    void showParts();

    ForecastModel &m_mind;
    QVBoxLayout *m_column;
    QHBoxLayout *m_titleRow;
    QLabel *m_title;
    QLabel *m_comparison;
    QLabel *m_chooserLabel;
    SegmentedControl *m_chooser;
    QWidget *m_chooserRow;
    ArgumentBox *m_argument;
    QWidget *m_clues;
    QWidget *m_roundsHeading;
    QWidget *m_rounds;
    QLabel *m_reads;
    QLabel *m_luck;
    QWidget *m_readsHeading;
    QWidget *m_readsChart;
    QWidget *m_matrixHeading;
    QWidget *m_matrix;
};

} // namespace jokenpo
