#pragma once

#include <QWidget>

class QLabel;

namespace jokenpo {

class BeatsDiagram;
class FormulaExplorer;
class MatchSetup;

/// Who beats whom, the formula behind it, the scoring and the keys, for the chosen variant.
class RulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPage(MatchSetup &setup, QWidget *parent = nullptr);

private:
    QWidget *makeBeatsCard();
    QWidget *makeFormulaCard();
    static QWidget *makeScoringCard();
    QWidget *makeKeysCard();
    void refresh();

    MatchSetup &m_setup;
    BeatsDiagram *m_diagram;
    QLabel *m_verbs;
    FormulaExplorer *m_formula;
};

} // namespace jokenpo
