#pragma once

#include "model/challenges/challenge_match.h"
#include "model/mind/remark.h"

namespace jokenpo {

/// Puts the state of a challenge that is played by hand into words.
class AttemptText
{
    Q_DECLARE_TR_FUNCTIONS(AttemptText)

public:
    explicit AttemptText(const ChallengeMatch &match)
        : m_match(match)
        , m_progress(match.goalProgress())
    {
    }

    /// "7 wins in the last 10".
    [[nodiscard]] QString standing() const;

    /// What it takes to keep the stars that can still be earned.
    [[nodiscard]] QString prospect() const;

    /// The hints that were taken, one a line.
    [[nodiscard]] QString hints() const;

    /// What a mystery bot says about the rounds shown. Mostly it says nothing.
    [[nodiscard]] std::optional<Remark> remark() const;

    /// What a bot whose `plan` for the coming round is on show says, for a few rounds after its
    /// warm-up, to teach the player to read its panel.
    [[nodiscard]] std::optional<Remark> coaching(const Explanation &plan) const;

    // These three are for a finished attempt.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString lesson() const;

private:
    [[nodiscard]] Remark greeting() const;
    [[nodiscard]] bool isStuck() const;
    [[nodiscard]] std::optional<Remark> nudge() const;

    const ChallengeMatch &m_match;
    GoalProgress m_progress;
};

} // namespace jokenpo
