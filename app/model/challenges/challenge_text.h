#pragma once

#include "challenges/challenge_opponent.h"

#include <QCoreApplication>

namespace jokenpo {

/// What each challenge is called, asks and teaches, in the current language.
class ChallengeText
{
    Q_DECLARE_TR_FUNCTIONS(ChallengeText)

public:
    static QString title(ChallengeId id);

    /// A few words for its card.
    static QString teaser(ChallengeId id);

    /// What to do, in a sentence or two.
    static QString goal(const Challenge &challenge);

    /// How to begin, for a challenge that is built. Otherwise empty.
    static QString advice(ChallengeId id);

    /// The hint with this index, from 0, once `rounds` have been played. Only mysteries have hints.
    static QString hint(const ChallengeOpponent &opponent, int index, int rounds);

    /// What a mystery bot was doing, for when it is over.
    static QString trick(const ChallengeOpponent &opponent);

    /// One sentence on what it shows.
    static QString lesson(ChallengeId id, const ChallengeOpponent &opponent);

    /// What earns this many stars: "by round 25".
    static QString limit(const Challenge &challenge, int stars);

    /// "2 of 3 stars".
    static QString stars(int count);

    static QString chapterTitle(int index);
    static QString chapterTeaser(int index);

private:
    static QString cueHint(const ChallengeOpponent &opponent);
    static QString ruleHint(const ChallengeOpponent &opponent, int rounds);
};

} // namespace jokenpo
