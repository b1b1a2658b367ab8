#pragma once

#include <QWidget>

class QLabel;
class QListView;
class QPlainTextEdit;
class QPushButton;

namespace jokenpo {

class ChoiceBox;
class EntrantListModel;
class TournamentSetup;

/// The list of entrants, and below it the current one's problem and the choice of its file.
class EntrantsView : public QWidget
{
    Q_OBJECT

public:
    explicit EntrantsView(TournamentSetup &setup, QWidget *parent = nullptr);

private:
    void showReport(const QString &report, bool isWarning);
    void showHint();
    void refresh();

    EntrantListModel &m_entrants;
    QListView *m_list;
    QPlainTextEdit *m_problem;
    QLabel *m_fileLabel;
    ChoiceBox *m_file;
    QLabel *m_hint;
    QLabel *m_warning; ///< Takes the place of the hint when something could not be added.
    QPushButton *m_untickEarlier;
    QPushButton *m_remove;
};

} // namespace jokenpo
