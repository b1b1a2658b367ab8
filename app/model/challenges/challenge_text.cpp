#include "model/challenges/challenge_text.h"

#include "text/words.h"

#include <algorithm>

namespace jokenpo {

QString ChallengeText::title(ChallengeId id)
{
    const std::array titles{
        tr("Favourite"),  tr("One rule"),  tr("Loop"),         tr("Bait"),      tr("Echo"),
        tr("Moody"),      tr("Counter"),   tr("Trigger"),      tr("Open book"), tr("Long memory"),
        tr("Specialist"), tr("The final"), tr("Daily mystery")};
    return titles.at(static_cast<std::size_t>(id));
}

QString ChallengeText::titleOfKey(const QString &key)
{
    const std::string plain = key.toStdString();
    if (const Challenge *challenge = findChallenge(plain))
        return title(challenge->id);
    const QStringList retired{tr("Sore loser"), tr("Five hands"), tr("Be a die"), tr("Unreadable")};
    return retired.value(std::ranges::find(retiredKeys, plain) - retiredKeys.begin());
}

QString ChallengeText::teaser(ChallengeId id)
{
    const std::array teasers{tr("It loves one move. For now."),
                             tr("Name its rule. It is a short one."),
                             tr("Count what follows its own move."),
                             tr("Lure it, then strike."),
                             tr("Find what it reacts to."),
                             tr("Name its rule. Results affect it."),
                             tr("Build a bot that beats it."),
                             tr("Name its rule. You set it off."),
                             tr("Beat it with its forecast on show."),
                             tr("Name its rule. It looks further back."),
                             tr("Build a bot for a trickier foe."),
                             tr("Three rules, one budget of throws."),
                             tr("Everybody gets the same rule today. Name it in few throws.")};
    return teasers.at(static_cast<std::size_t>(id));
}

QString ChallengeText::goal(const Challenge &challenge)
{
    switch (challenge.goal) {
    case Goal::CallTable:
        return tr("Throw, count what it does, and call its habit. Winning does not matter.");
    case Goal::CallRule:
        return tr("Throw to experiment, then call its rule. Winning does not matter.");
    case Goal::WinNineInTen:
        return tr("You pass when you have won %L1 of the last %L2 rounds.")
            .arg(goalWins)
            .arg(goalWindow);
    case Goal::WinWithTable:
        break;
    }
    return tr("Fill in a table that wins %1 of %L2 rounds.")
        .arg(Words::percent(goalWinShare))
        .arg(challenge.rules.count);
}

QString ChallengeText::advice(ChallengeId id)
{
    if (id == ChallengeId::Counter)
        return tr("This is its real table. It reacts to your bot's last move, so your bot can know "
                  "what is coming. Which cue tells it?");
    if (id == ChallengeId::Specialist)
        return tr("This is its real table. To know its next move, your bot needs the last result "
                  "and the move that it made. Which cue tells both?");
    return {};
}

QString ChallengeText::lesson(ChallengeId id)
{
    const std::array lessons{
        tr("Counting finds a habit, but old counts mislead once the habit changes."),
        tr("Whoever follows a rule can be beaten every time."),
        tr("A move that is hard to guess by itself can be easy to guess given the one before. "
           "That is conditional probability."),
        tr("Whoever learns from your past can be taught something false."),
        tr("The right cue turns an even spread into a habit."),
        tr("Many people play like this too: their next move depends on whether they won."),
        tr("Its next move follows from your last one, so your own last move tells you what to "
           "play."),
        tr("A good experiment changes one thing at a time."),
        tr("Any rule can be beaten by somebody who knows it. That is why a bot seals its "
           "forecast."),
        tr("The further back a bot looks, the more rounds it takes to read it."),
        tr("A table wins when its cue holds all that the other bot looks at."),
        tr("That is how the Mind Reader reads you: it tries many rules at once. Only dice follow "
           "none."),
        QString()};
    return lessons.at(static_cast<std::size_t>(id));
}

QString ChallengeText::limit(const Challenge &challenge, int limit)
{
    if (limit == StarLimits::none)
        return {};
    if (challenge.isCalled())
        return tr("yours up to %L1").arg(limit);
    if (challenge.goal == Goal::WinNineInTen)
        return tr("by round %L1").arg(limit);
    return limit == 1 ? tr("on the first try") : tr("within %L1 tries").arg(limit);
}

QString ChallengeText::stars(int count)
{
    return tr("%L1 of %L2 stars").arg(count).arg(starsPerChallenge);
}

QString ChallengeText::chapterTitle(int index)
{
    return std::array{tr("First clues"), tr("Harder cases"), tr("For masters")}.at(index);
}

} // namespace jokenpo
