#pragma once

#include <QWidget>

namespace jokenpo {

class TableDraft;

/// The choice of a draft's cue, and the grid of its chances. It is drawn for a card. Giving it the
/// focus gives it to the grid.
class TableEditor : public QWidget
{
    Q_OBJECT

public:
    /// `draft` must outlive it.
    explicit TableEditor(TableDraft &draft, QWidget *parent = nullptr);
};

} // namespace jokenpo
