#pragma once

#include "bots/rule/rule.h"

#include <QFrame>

class QLabel;

namespace jokenpo {

class ActionBoxes;
class CallBar;
class ChallengeMatch;
class ChoiceBox;

/// The sentence that a player completes to call a bot's rule.
class RulePanel : public QFrame
{
    Q_OBJECT

public:
    explicit RulePanel(ChallengeMatch &match, QWidget *parent = nullptr);

    /// Empty until one is chosen, and at a level that has none.
    [[nodiscard]] std::optional<Condition> condition() const;

signals:
    void conditionChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] int level() const;
    void focusFirstGap();
    void onStarted();
    void showChoices();
    void fillInHints();
    void refresh();
    void setCondition(std::optional<Condition> condition);
    void call();

    ChallengeMatch &m_match;
    QLabel *m_title;
    QWidget *m_conditionLine;
    ChoiceBox *m_condition;
    ActionBoxes *m_then;
    ActionBoxes *m_otherwise;
    CallBar *m_bar;
};

} // namespace jokenpo
