#include "model/challenges/challenge_text.h"

#include "text/table_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The challenge whose family the daily mystery was drawn from.
ChallengeId familyOf(const BotTable &table)
{
    if (table.shape.cue == Cue::Result)
        return ChallengeId::SoreLoser;
    return table.shape.cue == Cue::OwnMove ? ChallengeId::Loop : ChallengeId::Echo;
}

} // namespace

QString ChallengeText::title(ChallengeId id)
{
    const std::array titles{
        tr("Favourite"),  tr("Loop"),       tr("Echo"),         tr("Sore loser"), tr("Bait"),
        tr("Open book"),  tr("Five hands"), tr("Be a die"),     tr("Counter"),    tr("Specialist"),
        tr("Unreadable"), tr("The final"),  tr("Daily mystery")};
    return titles.at(static_cast<std::size_t>(id));
}

QString ChallengeText::teaser(ChallengeId id)
{
    const std::array teasers{
        tr("It loves one move. For now."),
        tr("It goes round in circles."),
        tr("It is listening to you."),
        tr("It hates to lose."),
        tr("Lure it, then strike."),
        tr("Beat it with its forecast on show."),
        tr("A trick with Lizard & Spock."),
        tr("Give the Mind Reader nothing."),
        tr("Build a bot that beats an Echo."),
        tr("Build a bot that beats a Sore loser."),
        tr("Hold the Champion level."),
        tr("It remembers how you play."),
        tr("The same trick for everybody today. Find it, and win 9 rounds in 10.")};
    return teasers.at(static_cast<std::size_t>(id));
}

QString ChallengeText::goal(const Challenge &challenge)
{
    const int rounds = challenge.rules.count;
    switch (challenge.goal) {
    case Goal::WinNineInTen:
        return (challenge.isMystery()
                    ? tr("Find its trick. You pass when you have won %L1 of the last %L2 rounds.")
                    : tr("It gives its plan away. You pass when you have won %L1 of the last %L2."))
            .arg(goalWins)
            .arg(goalWindow);
    case Goal::StayUnread:
        return tr("Let it guess your move at most %L1 times in %L2. Wins do not matter.")
            .arg(challenge.limits.front())
            .arg(rounds);
    case Goal::WinWithTable:
        return tr("Fill in a table that wins %1 of %L2 rounds.")
            .arg(Words::percent(goalWinShare))
            .arg(rounds);
    case Goal::HoldWithTable:
        return tr("Fill in a table that loses by no more than luck in %L1 rounds.").arg(rounds);
    case Goal::ReachFifteen:
        break;
    }
    const int wins = challenge.rules.winsNeeded();
    return tr("First to %L1. Win at least %L2 rounds to pass.")
        .arg(wins)
        .arg(wins - challenge.limits.front());
}

QString ChallengeText::advice(ChallengeId id)
{
    switch (id) {
    case ChallengeId::Counter:
        return tr("This is its real table. It reacts to your bot's last move, so your bot can know "
                  "what is coming. Which cue tells it?");
    case ChallengeId::Specialist:
        return tr("This is its real table. To know its next move, your bot needs the last result "
                  "and the move that it made. Which cue tells both?");
    case ChallengeId::Unreadable:
        return tr(
            "The Champion has no table. It studies your bot, finds any habit and punishes it. "
            "What does a table with no habit look like?");
    default:
        return {};
    }
}

QString ChallengeText::hint(const ChallengeOpponent &opponent, int index, int rounds)
{
    return index == 0 ? cueHint(opponent) : ruleHint(opponent, rounds);
}

QString ChallengeText::trick(const ChallengeOpponent &opponent)
{
    if (const BotInfo *bot = opponent.builtIn) {
        return tr("It was %1 in disguise. %2")
            .arg(Words::translated(bot->name), Words::translated(bot->description));
    }
    return cueHint(opponent) + u' ' + tr("It strays from its rule only now and then.");
}

QString ChallengeText::lesson(ChallengeId id, const ChallengeOpponent &opponent)
{
    const std::array lessons{
        tr("Counting finds a habit, but old counts mislead once the habit changes."),
        tr("A move that is hard to guess by itself can be easy to guess given the one before. "
           "That is conditional probability."),
        tr("When a bot only reacts to you, you choose its next move."),
        tr("Many people play like this too: their next move depends on whether they won."),
        tr("Whoever learns from your past can be taught something false."),
        tr("Any rule can be beaten by somebody who knows it. That is why a bot seals its "
           "forecast."),
        tr("More moves make a bigger table, and a bigger table takes more rounds to fill."),
        tr("Even a die is guessed one time in three. Much more than that is a habit."),
        tr("Its next move follows from your last one, so your own last move tells you what to "
           "play."),
        tr("A table wins when its cue holds all that the other bot looks at."),
        tr("Only equal chances in every row leave nothing to read. Mathematicians call that an "
           "equilibrium."),
        tr("Against a good reader, the best plan is dice. Whether you then win is luck.")};
    return lessons.at(static_cast<std::size_t>(
        id == ChallengeId::Daily ? familyOf(*opponent.tableAfter(0)) : id));
}

QString ChallengeText::limit(const Challenge &challenge, int stars)
{
    const int limit = challenge.limits.at(stars - 1);
    if (challenge.goal == Goal::WinNineInTen)
        return tr("by round %L1").arg(limit);
    if (challenge.goal == Goal::StayUnread)
        return tr("up to %L1 reads").arg(limit);
    if (challenge.goal == Goal::ReachFifteen)
        return tr("for %L1 wins").arg(challenge.rules.winsNeeded() - limit);
    if (stars == 1)
        return tr("on any try");
    return limit == 1 ? tr("on the first try") : tr("within %L1 tries").arg(limit);
}

QString ChallengeText::stars(int count)
{
    return tr("%L1 of %L2 stars").arg(count).arg(starsPerChallenge);
}

QString ChallengeText::chapterTitle(int index)
{
    return std::array{tr("Read the bot"), tr("Fool the bot"), tr("Build a bot")}.at(index);
}

QString ChallengeText::chapterTeaser(int index)
{
    return std::array{tr("Each has a trick. Find it."), tr("Now it is reading you."),
                      tr("No code: fill in a table.")}
        .at(index);
}

QString ChallengeText::cueHint(const ChallengeOpponent &opponent)
{
    const BotTable *table = opponent.tableAfter(0);
    if (opponent.builtIn || !table)
        return tr(
            "It guesses your next move from your past moves, and plays what beats its guess.");
    if (table->shape.cue == Cue::None)
        return tr("It ignores you. It has a favourite move, and changes it once.");
    if (table->shape.cue == Cue::Result)
        return tr("Its next move depends on the last result.");
    return table->shape.cue == Cue::OwnMove ? tr("Its next move depends on its own last move.")
                                            : tr("Its next move depends on your last move.");
}

QString ChallengeText::ruleHint(const ChallengeOpponent &opponent, int rounds)
{
    const BotTable *table = opponent.tableAfter(rounds);
    if (!table)
        return tr("It expects the move that you have played most. Feed it one move, then beat its "
                  "answer.");
    if (opponent.builtIn)
        return tr("It expects you to repeat. Go Rock, Scissors, Paper, and round again.");
    if (table->shape.cue == Cue::None)
        return tr("Right now its favourite is %1.")
            .arg(TableText::columnName(table->shape, usualColumn(*table, 0)));
    QStringList rules;
    for (int row = 0; row < table->shape.rowCount(); ++row) {
        rules << u"%1 → %2"_s.arg(TableText::rowName(table->shape, row, TableText::Owner::Opponent),
                                  TableText::columnName(table->shape, usualColumn(*table, row)));
    }
    return rules.join(u'\n');
}

} // namespace jokenpo
