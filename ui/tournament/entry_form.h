#pragma once

#include "model/tournament/entrant_list_model.h"
#include "tournament/plan.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QSpinBox;

namespace jokenpo {

class ChoiceBox;
class ToggleSwitch;

/// Where the entrants and settings of the next tournament are chosen.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    explicit EntryForm(QWidget *parent = nullptr);

    /// With a fresh seed, unless one was typed.
    [[nodiscard]] Plan plan() const;

    /// Takes everything from `plan` but its seed.
    void adopt(const Plan &plan);

    void addPaths(const QStringList &paths);

signals:
    void changed();
    void workshopRequested();

private:
    QLayout *makeListButtons();
    QLayout *makeSettings();

    EntrantListModel m_entrants;
    QListView *m_list;
    QLabel *m_hint;
    QSpinBox *m_rounds;
    QSpinBox *m_games;
    QLineEdit *m_seed;
    ChoiceBox *m_scoring;
    ToggleSwitch *m_spock;
};

} // namespace jokenpo
