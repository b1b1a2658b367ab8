#pragma once

#include <QWidget>

class QLabel;

namespace jokenpo {

class ChoiceBox;
class TableDraft;
class TableGrid;

/// The choice of a draft's cue, and the grid of its chances. It is drawn for a card. Giving it the
/// focus gives it to the grid.
class TableEditor : public QWidget
{
    Q_OBJECT

public:
    /// `draft` must outlive it.
    explicit TableEditor(TableDraft &draft, QWidget *parent = nullptr);

private:
    void retranslate();
    void refresh();

    TableDraft &m_draft;
    QLabel *m_cueLabel;
    ChoiceBox *m_cue;
    TableGrid *m_rows;
    QLabel *m_legend;
    TableGrid *m_firstRound;
    QLabel *m_help;
};

} // namespace jokenpo
