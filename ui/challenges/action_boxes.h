#pragma once

#include "bots/rule/rule.h"

#include <QWidget>

class QLabel;

namespace jokenpo {

class ChoiceBox;

/// One line of a rule's sentence: "I throw [what beats] [your last move]".
class ActionBoxes : public QWidget
{
    Q_OBJECT

public:
    /// The boxes' object names start with `name`.
    explicit ActionBoxes(const QString &name, QWidget *parent = nullptr);

    /// Sets the words, and offers the level's choices.
    void display(const QString &opening, int level);

    /// Empty until it is complete.
    [[nodiscard]] std::optional<Action> action() const;
    void setAction(const std::optional<Action> &action);
    void setSource(Action::Source source);

private:
    void showSource();

    QLabel *m_opening;
    ChoiceBox *m_kind;
    ChoiceBox *m_source;
};

/// Makes a box for a gap in a sentence. It starts with nothing chosen.
ChoiceBox *makeGapBox(const QString &objectName);

} // namespace jokenpo
