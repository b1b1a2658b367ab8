#pragma once

#include "bots/rule/rule.h"

#include <QWidget>

class QLabel;

namespace jokenpo {

class ChoiceBox;

/// The size of the fixed words of a rule's sentence, as a multiple of ordinary text.
inline constexpr double sentenceScale = 1.15;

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
    /// Keeps what a hint has filled in from being changed.
    void lock(bool locksKind, bool locksSource);

private:
    void showSource();

    QLabel *m_opening;
    ChoiceBox *m_kind;
    ChoiceBox *m_source;
};

/// Makes a box for a gap in a sentence. It starts with nothing chosen.
ChoiceBox *makeGapBox(const QString &objectName);

} // namespace jokenpo
