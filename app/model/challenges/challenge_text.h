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
    /// Also for a challenge that can no longer be played. Empty if the key is none of theirs.
    static QString titleOfKey(const QString &key);

    /// A few words for its card.
    static QString teaser(ChallengeId id);

    /// What to do, in a sentence or two.
    static QString goal(const Challenge &challenge);

    /// How to begin, for a challenge that is built. Otherwise empty.
    static QString advice(ChallengeId id);

    /// One sentence on what it shows.
    static QString lesson(ChallengeId id);

    /// What it takes to stay within one of its StarLimits: "by round 25". It may be empty.
    static QString limit(const Challenge &challenge, int limit);

    /// "2 of 3 stars".
    static QString stars(int count);

    static QString chapterTitle(int index);
};

} // namespace jokenpo
