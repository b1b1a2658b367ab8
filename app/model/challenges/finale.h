#pragma once

#include "analysis/tells.h"
#include "model/challenges/challenge_progress.h"

namespace jokenpo {

/// What the ending of the challenges says about the person.
struct Finale
{
    Q_DECLARE_TR_FUNCTIONS(Finale)

public:
    /// How often the Mind Reader guessed the person's move at some point.
    struct Reading
    {
        enum class Occasion : std::uint8_t {
            EarlyMatches,
            FirstDie,
            LatestDie,
            FirstFinal,
            LatestFinal
        };

        Occasion occasion;
        int reads = 0;
        int rounds = 0;

        [[nodiscard]] double share() const { return static_cast<double>(reads) / rounds; }
        [[nodiscard]] QString name() const;
    };

    std::vector<Tell> tells;
    int roundsSeen = 0;
    std::vector<Reading> readings; ///< The earliest kind first, and the latest final last.

    /// `ordinary` and `inChallenges` are what the Mind Reader remembers of the person.
    static Finale of(const ChallengeProgress &progress, const PastMatches &ordinary,
                     const PastMatches &inChallenges, const QDateTime &lastForgotten = {});

    [[nodiscard]] QString tellsText() const;

    /// Whether the person became harder to read, or whether luck would explain the difference.
    [[nodiscard]] QString changeText() const;
};

} // namespace jokenpo
