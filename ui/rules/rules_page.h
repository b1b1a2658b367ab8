#pragma once

#include <QWidget>

namespace jokenpo {

class MatchSetup;

/// Who beats whom, the scoring and the keys, for the chosen variant. A switch shows the formula
/// that decides a round in place of the last two.
class RulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPage(MatchSetup &setup, QWidget *parent = nullptr);

private:
    static QWidget *makeScoringCard();
    static QWidget *makeKeysCard(const MatchSetup &setup);
};

} // namespace jokenpo
