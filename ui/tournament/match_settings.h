#pragma once

#include "model/tournament/tournament_setup.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace jokenpo {

class ChoiceBox;
class ToggleSwitch;

/// The settings of the next tournament.
class MatchSettings : public QWidget
{
    Q_OBJECT

public:
    explicit MatchSettings(TournamentSetup &setup, QWidget *parent = nullptr);

private:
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
