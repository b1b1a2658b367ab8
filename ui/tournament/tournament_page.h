#pragma once

#include "model/tournament.h"

#include <QStackedWidget>

namespace jokenpo {

class EntryForm;
class Game;
class TournamentShelf;
class Preferences;
class ShowView;

/// The entry form beside the results, or the show in place of both.
class TournamentPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    TournamentPage(Game &game, QWidget *parent);

    void addPaths(const QStringList &paths);

private:
    QWidget *makeResults(TournamentShelf &shelf);
    void openShow();

    Tournament &m_tournament;
    const Preferences &m_preferences;
    EntryForm *m_form;
    ShowView *m_show = nullptr; ///< Built on first use.
};

} // namespace jokenpo
