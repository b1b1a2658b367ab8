#pragma once

#include "core/match_rules.h"
#include "core/rng.h"

#include <QCoreApplication>
#include <QStringList>

namespace jokenpo {

/// What a grade is made of. Its matches are the same for everybody, in every tournament.
struct Rubric
{
    Q_DECLARE_TR_FUNCTIONS(Rubric)

public:
    static constexpr QLatin1StringView runsKey{"runs"};
    static constexpr QLatin1StringView rankKey{"rank"};
    static constexpr double maxWeight = 1000;
    static constexpr int rounds = 300;
    static constexpr Seed seed = 1;
    /// A lead must be this many standard deviations of luck, which reaches it 1 time in 700.
    static constexpr int deviations = 3;

    struct Line
    {
        QString key;       ///< One of the two above, or a built-in bot's id.
        double weight = 0; ///< Above 0.

        bool operator==(const Line &) const = default;
    };

    QList<Line> lines;

    static Rubric standard();
    /// Convert to and from "runs=4,rock=1". The first throws Error.
    static Rubric fromText(const QString &text);
    [[nodiscard]] QString toText() const;

    /// Every key that a line can have.
    static QStringList allKeys();
    /// What earns that line's points, in the current language.
    static QString describe(const QString &key);
    /// "2.5", with no more decimals than it needs.
    static QString pointsText(double points);

    static MatchRules rules(Variant variant)
    {
        return {variant, Length::Rounds, rounds, Scoring::Streak};
    }
    /// Whether winning and losing so many rounds beats an opponent.
    static bool isBeyondLuck(int won, int lost);

    [[nodiscard]] double total() const;
    /// The ids of the bots that are played. With none to beat, Random shows whether a bot runs.
    [[nodiscard]] QStringList opponents() const;

    bool operator==(const Rubric &) const = default;
};

} // namespace jokenpo
