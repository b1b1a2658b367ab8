#pragma once

#include <QStackedWidget>

namespace jokenpo {

class EntryForm;
class AppModel;
class ShowView;

/// The entry form beside the results, or the show in place of both.
class TournamentPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    TournamentPage(AppModel &game, QWidget *parent);

    void addPaths(const QStringList &paths);

private:
    QWidget *makeResults();
    void openShow();

    AppModel &m_game;
    EntryForm *m_form;
    ShowView *m_show = nullptr; ///< Built on first use.
};

} // namespace jokenpo
