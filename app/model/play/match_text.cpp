#include "model/play/match_text.h"

#include "model/play/bet_text.h"
#include "text/words.h"

#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr QStringView clauseSeparator = u" · ";

QString shortened(const QString &name)
{
    constexpr int maxLetters = 18;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    for (int count = 0; count < maxLetters; ++count)
        letters.toNextBoundary();
    const qsizetype end = letters.position();
    return end < 0 || end + 1 >= name.size() ? name : name.first(end).trimmed() + u'…';
}

} // namespace

QString MatchText::length(const MatchRules &rules)
{
    if (rules.length == Length::Free)
        return tr("Free play");
    return rules.length == Length::BestOf ? tr("Best of %L1").arg(rules.count)
                                          : tr("%Ln round(s)", nullptr, rules.count);
}

QString MatchText::setup(const MatchConfig &config)
{
    const auto nameOf = [&](Seat seat) { return shortened(config.players.nameOf(seat)); };
    const std::optional<Seat> person = config.players.soloSeat();
    const QString players = person ? nameOf(opponentOf(*person))
                                   : tr("%1 vs %2").arg(nameOf(Seat::One), nameOf(Seat::Two));
    return players + clauseSeparator.toString()
           + (config.isBet() ? BetText::name() : length(config.rules));
}

QString MatchText::roundCounter(const MatchRules &rules, int round)
{
    if (rules.length == Length::Rounds)
        return tr("Round %L1 of %L2").arg(round).arg(rules.count);
    return tr("Round %L1").arg(round);
}

QString MatchText::standing(const Match &match, bool isAssisted)
{
    QStringList parts;
    if (match.rules().length == Length::BestOf)
        parts << tr("First to %L1").arg(match.rules().winsNeeded());
    if (match.rules().scoring == Scoring::Streak)
        parts << Words::scoringNames().at(static_cast<int>(Scoring::Streak));
    if (isAssisted)
        parts << tr("assisted");
    return parts.join(clauseSeparator);
}

QString MatchText::score(const MatchConfig &config, const Match &match)
{
    return tr("Score: %1 %2, %3 %4")
        .arg(config.players.nameOf(Seat::One), Words::number(match.tally(Seat::One).score),
             config.players.nameOf(Seat::Two), Words::number(match.tally(Seat::Two).score));
}

QString MatchText::invitation(const MatchConfig &config)
{
    return config.players.mode() == PlayMode::Watch ? tr("Bot against bot") : tr("Make your move");
}

QString MatchText::instruction(const MatchConfig &config)
{
    switch (config.players.mode()) {
    case PlayMode::Solo:
        return tr("Click a hand, or press 1 to %1").arg(movesOf(config.rules.variant).size());
    case PlayMode::TwoPeople:
        return tr("Use your own keys, or take turns with the mouse");
    case PlayMode::Watch:
        return tr("Start them off, or step through round by round");
    }
    Q_UNREACHABLE();
}

QString MatchText::waitingFor(const MatchConfig &config, Seat seat)
{
    return tr("Waiting for %1").arg(config.players.nameOf(seat));
}

QString MatchText::bothReady()
{
    return tr("Both ready!");
}

QString MatchText::guess(Move move, bool wasRight)
{
    return (wasRight ? tr("My guess was %1: right") : tr("My guess was %1: wrong"))
        .arg(Words::moveName(move));
}

QString MatchText::noGuess()
{
    return tr("No idea");
}

QString MatchText::roundVerdict(const MatchConfig &config, const Round &round)
{
    const std::optional<Seat> winner = winnerOf(round.outcome);
    if (!winner)
        return tr("It's a tie");
    if (config.players.isYou(*winner))
        return tr("You win the round");
    return tr("%1 wins the round").arg(config.players.nameOf(*winner));
}

QString MatchText::matchVerdict(const MatchConfig &config, Outcome result)
{
    const std::optional<Seat> winner = winnerOf(result);
    if (!winner)
        return tr("It's a draw!");
    if (config.players.isYou(*winner))
        return tr("You win the match!");
    return tr("%1 wins the match!").arg(config.players.nameOf(*winner));
}

QString MatchText::forfeitVerdict(const MatchConfig &config, const Match &match)
{
    if (match.hasForfeited(Seat::One) && match.hasForfeited(Seat::Two))
        return tr("Both forfeit the match");
    return tr("%1 forfeits the match")
        .arg(config.players.nameOf(match.hasForfeited(Seat::One) ? Seat::One : Seat::Two));
}

QString MatchText::matchSummary(const Match &match)
{
    QStringList parts{tr("%Ln round(s)", nullptr, match.roundCount())};
    if (match.ties() > 0)
        parts << tr("%Ln tie(s)", nullptr, match.ties());
    const int streak =
        std::max(match.tally(Seat::One).longestStreak, match.tally(Seat::Two).longestStreak);
    if (streak > 1)
        parts << tr("longest streak: %L1").arg(streak);
    return parts.join(clauseSeparator);
}

} // namespace jokenpo
