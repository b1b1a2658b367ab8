#pragma once

#include "history/stored_match.h"

#include <QCoreApplication>

namespace jokenpo {

/// A stored match in words, in the current language. All of it is plain text.
class HistoryText
{
    Q_DECLARE_TR_FUNCTIONS(HistoryText)

public:
    static QString date(const QDateTime &time);
    static QString timeOfDay(const QDateTime &time);

    /// "You vs Mind Reader".
    static QString players(const Players &players);

    /// "Best of 5".
    static QString length(const MatchSummary &summary);

    /// "Lizard & Spock · streaks".
    static QString rules(const MatchRules &rules);

    /// "Mind Reader won", "Draw" or "Unfinished".
    static QString result(const MatchSummary &summary);

    /// "13 × 20", with a mark if the match was assisted.
    static QString score(const MatchSummary &summary);

    /// Joins the first few of the sentences that HistoryStore::visit() returns, and counts the
    /// rest.
    static QString damaged(const QStringList &sentences);
};

} // namespace jokenpo
