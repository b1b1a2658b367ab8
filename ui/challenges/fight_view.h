#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class ArenaView;
class Exhibition;
class NotebookChart;
class TableChallenge;
struct Scene;

/// The player's table bot at work in the arena, beside its table with the row in use lit.
class FightView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window. `challenge` judges the fights that are its own.
    FightView(Exhibition &fight, const TableChallenge &challenge, QWidget *parent);

signals:
    void closed();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void amend(Scene &scene) const;

    Exhibition &m_fight;
    const TableChallenge &m_challenge;
    ArenaView *m_arena;
    NotebookChart *m_ownTable;
    QLabel *m_opponentTitle;
    NotebookChart *m_opponentTable;
    QPushButton *m_button;
};

} // namespace jokenpo
