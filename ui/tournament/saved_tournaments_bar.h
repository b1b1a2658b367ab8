#pragma once

#include "model/tournament/saved_tournaments.h"

#include <QWidget>

class QPushButton;

namespace jokenpo {

class ChoiceBox;

/// Chooses among the stored tournaments, and deletes one. It hides while there are none.
class SavedTournamentsBar : public QWidget
{
    Q_OBJECT

public:
    SavedTournamentsBar(SavedTournaments &saved, const TournamentModel &tournament,
                        QWidget *parent);

signals:
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    SavedTournaments &m_saved;
    const TournamentModel &m_tournament;
    std::vector<StoredTournament> m_stored;
    ChoiceBox *m_choice;
    QPushButton *m_delete;
};

} // namespace jokenpo
