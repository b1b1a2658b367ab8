#pragma once

#include <QPersistentModelIndex>
#include <QTimer>
#include <QWidget>

class QLabel;
class QListView;
class QPushButton;

namespace jokenpo {

class EntrantDetails;
class EntrantListModel;
class TournamentSetup;

/// The list of entrants, with what their check has found above it and the current one's details
/// below.
class EntrantsView : public QWidget
{
    Q_OBJECT

public:
    explicit EntrantsView(TournamentSetup &setup, QWidget *parent = nullptr);

private:
    void showReport(const QString &report, bool isWarning);
    void showFirstProblem();
    void showHint();
    void refresh();

    TournamentSetup &m_setup;
    EntrantListModel &m_entrants;
    QLabel *m_summary;
    QTimer
        m_summaryTimer; ///< Counting a large class's findings is slow, so changes share one count.
    QPushButton *m_check;
    QListView *m_list;
    EntrantDetails *m_details;
    QLabel *m_hint;
    QLabel *m_warning; ///< Takes the place of the hint when something could not be added.
    QPushButton *m_untickEarlier;
    QPushButton *m_remove;
    QPersistentModelIndex m_shownRow; ///< The last one that was made current without the user.
};

} // namespace jokenpo
