#include "model/history/history_text.h"

#include "model/challenges/challenge_text.h"
#include "model/play/bet_text.h"
#include "text/words.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace jokenpo {

QString HistoryText::date(const QDateTime &time)
{
    //: A date format: d is the day, M the month and y the year.
    return QLocale().toString(time.toLocalTime().date(), tr("d MMM yyyy"));
}

QString HistoryText::timeOfDay(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime().time(), QLocale::ShortFormat);
}

QString HistoryText::players(const Players &players)
{
    return tr("%1 vs %2").arg(players.nameOf(Seat::One), players.nameOf(Seat::Two));
}

QString HistoryText::length(const MatchSummary &summary)
{
    if (summary.info.challenge == betKey)
        return BetText::name();
    if (!summary.info.challenge.isEmpty())
        return tr("%Ln round(s)", nullptr, summary.rounds);
    if (summary.rules.length == Length::BestOf)
        return tr("Best of %L1").arg(summary.rules.count);
    if (summary.rules.length == Length::Rounds && summary.rounds < summary.rules.count)
        return tr("%L1 of %L2 rounds").arg(summary.rounds).arg(summary.rules.count);
    return summary.result ? tr("%Ln round(s)", nullptr, summary.rounds)
                          : tr("%Ln round(s) so far", nullptr, summary.rounds);
}

QString HistoryText::rules(const MatchRules &rules)
{
    const QString variant = rules.variant == Variant::Spock ? tr("Lizard & Spock") : tr("Classic");
    return rules.scoring == Scoring::Streak ? tr("%1 · streaks").arg(variant) : variant;
}

QString HistoryText::result(const MatchSummary &summary)
{
    if (const QString title = ChallengeText::titleOfKey(summary.info.challenge); !title.isEmpty())
        return title;
    if (!summary.result)
        return tr("Unfinished");
    const std::optional<Seat> winner = winnerOf(*summary.result);
    if (!winner)
        return tr("Draw");
    const bool byForfeit = !summary.info.forfeits[opponentOf(*winner)].isEmpty();
    return (byForfeit ? tr("%1 won by forfeit") : tr("%1 won"))
        .arg(summary.info.players.nameOf(*winner));
}

QString HistoryText::damaged(const QStringList &sentences)
{
    constexpr int maxNamed = 2;
    QStringList shown = sentences.mid(0, maxNamed);
    if (const int more = static_cast<int>(sentences.size()) - maxNamed; more > 0)
        shown << tr("%Ln more match(es) too; 'jokenpo-cli export' names them all.", nullptr, more);
    if (!shown.isEmpty())
        shown << tr("Importing an earlier export repairs a damaged match.");
    return shown.join(u' ');
}

QString HistoryText::score(const MatchSummary &summary)
{
    const auto &[one, two] = summary.scores.values;
    const QString score = summary.info.challenge == betKey
                              ? tr("%L1 of %L2 guessed").arg(two).arg(summary.rounds)
                              : Words::score(one, two);
    if (isChallengeKey(summary.info.challenge))
        return tr("%1 · challenge").arg(score);
    return summary.info.isAssisted ? tr("%1 · assisted").arg(score) : score;
}

} // namespace jokenpo
