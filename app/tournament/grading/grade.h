#pragma once

#include "tournament/roster.h"

namespace jokenpo {

/// What the rubric gives one entrant, with its reasons in the current language.
struct Grade
{
    Q_DECLARE_TR_FUNCTIONS(Grade)

public:
    struct Line
    {
        QString demand;
        QString finding;
        double earned = 0;
        double weight = 0;
    };

    /// Among the students or, for a bot that is no student's, among everybody.
    struct Rank
    {
        int place = 1;
        int among = 1;
        int behind = 0; ///< How many have a worse place.
    };

    QList<Line> lines;   ///< Empty for a built-in bot, and if the rubric's matches were not played.
    QString whyWithheld; ///< Empty unless the teacher must decide first.

    static Grade of(const Rubric &rubric, const PlayerRef &bot, const RosterEntry &entry,
                    Rank rank);

    /// Why a bot with this fault, or none, gets no grade until the teacher decides. Empty if it
    /// gets one.
    static QString whyWithhold(const PlayerRef &bot, const std::optional<Fault> &fault);

    /// Nothing if there are no lines, or it is withheld.
    [[nodiscard]] std::optional<double> points() const;
    [[nodiscard]] double total() const;
    /// "7 of 10", or nothing.
    [[nodiscard]] QString text() const;

private:
    static Line runsLine(const QStringList &opponents, const RosterEntry &entry);
    static Line matchLine(const RubricMatch &match);
};

/// The other students whose bot equals this one's but for names, comments and white space.
/// Starters equal nobody's.
QStringList sameWorkAs(const PlayerRef &bot, const QList<PlayerRef> &entrants);

/// What the teacher should look at in a submission, a sentence or two each.
QStringList flagsOf(const PlayerRef &bot, const std::optional<Fault> &fault,
                    const QList<PlayerRef> &entrants);

/// How a bot was called, and what was forgiven.
QStringList remarksOn(const BotStatus &status);

} // namespace jokenpo
