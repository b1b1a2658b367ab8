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
        , m_run(match.run())
        , m_shown(match.presenter().shown())
    {
    }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString goal() const;

    /// "Throws: 11", or "Wins in the last 10: 7".
    [[nodiscard]] QString standing() const;

    /// What it takes to keep the stars that can still be earned.
    [[nodiscard]] QString prospect() const;

    /// What a mystery bot says about the rounds shown.
    [[nodiscard]] std::optional<Remark> remark() const;

    // These three are for a match that has ended.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString summary() const;
    /// The rules, one a line, or else the lesson.
    [[nodiscard]] QString explanation() const;

private:
    [[nodiscard]] Remark remarkOnRule() const;
    [[nodiscard]] Remark remarkOnTable() const;
    [[nodiscard]] std::optional<Remark> remarkOnWins() const;

    const ChallengeMatch &m_match;
    const ChallengeRun &m_run;
    const Match &m_shown;
};

} // namespace jokenpo
