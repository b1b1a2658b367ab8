#pragma once

#include "model/tournament/tournament_setup.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace jokenpo {

class ChoiceBox;
class ToggleSwitch;

/// Where entrants are added to the next tournament, and its settings are chosen.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    explicit EntryForm(TournamentSetup &setup, QWidget *parent = nullptr);

signals:
    void pathsChosen(const QStringList &paths);
    void workshopRequested();

private:
    QLayout *makeAddButtons();
    QLayout *makeFields();
    void connectSettings();
    void storeSettings();
    void setLogFolder(const QString &folder);
    void refresh();

    TournamentSetup &m_setup;
    QSpinBox *m_rounds;
    QSpinBox *m_games;
    QLineEdit *m_seed;
    ChoiceBox *m_scoring;
    ChoiceBox *m_rankBy;
    ToggleSwitch *m_spock;
    ToggleSwitch *m_janKenPon;
    ToggleSwitch *m_logs;
    ToggleSwitch *m_isolation;
    QLabel *m_isolationNote;
};

} // namespace jokenpo
