#pragma once

#include "challenges/challenge.h"

#include <QWidget>

class QPushButton;

namespace jokenpo {

class ChallengeController;

/// What can be done after an attempt: go on, try again, or leave. The focus goes to the first.
class AttemptButtons : public QWidget
{
    Q_OBJECT

public:
    enum class Ending : std::uint8_t { Failed, RuleCalled, Passed };

    explicit AttemptButtons(ChallengeController &challenges, QWidget *parent = nullptr);

    /// Ending::RuleCalled is for a challenge that has another rule to come.
    void display(ChallengeId id, Ending ending);

signals:
    void closed();

private:
    void refresh();
    void goOn();
    [[nodiscard]] std::optional<ChallengeId> nextChallenge() const;

    ChallengeController &m_challenges;
    ChallengeId m_id = ChallengeId::Favourite;
    Ending m_ending = Ending::Failed;
    QPushButton *m_main;
    QPushButton *m_again;
};

} // namespace jokenpo
