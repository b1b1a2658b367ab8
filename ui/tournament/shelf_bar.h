#pragma once

#include "model/tournament_shelf.h"

#include <QWidget>

class QPushButton;

namespace jokenpo {

class ChoiceBox;

/// Chooses among the stored tournaments, and deletes one. It hides while there are none.
class ShelfBar : public QWidget
{
    Q_OBJECT

public:
    ShelfBar(TournamentShelf &shelf, const Tournament &tournament, QWidget *parent);

signals:
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void report(const QString &problem);
    void refresh();

    TournamentShelf &m_shelf;
    const Tournament &m_tournament;
    std::vector<StoredTournament> m_stored;
    ChoiceBox *m_choice;
    QPushButton *m_delete;
};

} // namespace jokenpo
