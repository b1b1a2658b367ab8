#pragma once

#include "model/settings/match_config.h"

#include <QCoreApplication>

namespace jokenpo {

/// A match in words, in the current language. All of it is plain text, whatever the names hold.
class MatchText
{
    Q_DECLARE_TR_FUNCTIONS(MatchText)

public:
    /// "Best of 5", "100 rounds" or "Free play".
    static QString length(const MatchRules &rules);
    /// "Reaction Matrix · Best of 5". Long names are cut short.
    static QString setup(const MatchConfig &config);

    /// "Round 12" or "Round 12 of 100".
    static QString roundCounter(const MatchRules &rules, int round);

    /// "First to 3 · assisted".
    static QString standing(const Match &match, bool isAssisted);

    /// "Score: You 3, Random 2".
    static QString score(const MatchConfig &config, const Match &match);

    /// The headline before the first round, and the line below it that says how to play.
    static QString invitation(const MatchConfig &config);
    static QString instruction(const MatchConfig &config);

    static QString waitingFor(const MatchConfig &config, Seat seat);
    static QString bothReady();
    /// A bot's guess once the hands are open: "My guess was Rock: right".
    static QString guess(Move move, bool wasRight);
    static QString noGuess();

    static QString roundVerdict(const MatchConfig &config, const Round &round);
    static QString matchVerdict(const MatchConfig &config, Outcome result);
    static QString forfeitVerdict(const MatchConfig &config, const Match &match);

    /// The length of a finished match and its longest streak.
    static QString matchSummary(const Match &match);
};

} // namespace jokenpo
