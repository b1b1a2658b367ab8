#include "model/challenges/finale.h"

#include "analysis/forecast_track.h"
#include "text/tells_text.h"
#include "text/words.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

using Occasion = Finale::Reading::Occasion;

/// Fewer rounds than this say too little to be shown.
constexpr int minRoundsToShow = 15;

Match replayed(const RecordedGame &game)
{
    Match match;
    for (const PerSeat<Move> &round : game.rounds)
        match.play(round[Seat::One], round[Seat::Two]);
    return match;
}

Finale::Reading readingOfEarliest(const PastMatches &games)
{
    constexpr int enoughRounds = 50;
    Finale::Reading reading{Occasion::EarlyMatches};
    for (auto game = games.begin(); game != games.end() && reading.rounds < enoughRounds; ++game) {
        ForecastTrack track(findBot(mindReaderId)->create({}), Variant::Classic, Seat::One, 1);
        track.feed(replayed(*game).rounds());
        reading.reads += track.log().hitRate(track.log().size()).hits;
        reading.rounds += track.log().size();
    }
    return reading;
}

} // namespace

QString Finale::Reading::name() const
{
    return std::array{tr("Your earlier matches"), tr("“Be a die”, first try"),
                      tr("“Be a die”, latest try"), tr("The final, first try"), tr("The final")}
        .at(static_cast<std::size_t>(occasion));
}

Finale Finale::of(const ChallengeProgress &progress, const PastMatches &ordinary,
                  const PastMatches &inChallenges, const QDateTime &lastForgotten)
{
    MoveLog log;
    for (const PastMatches *games : {&ordinary, &inChallenges}) {
        for (const RecordedGame &game : *games)
            addGame(log, replayed(game), Seat::One);
    }
    Finale finale{findTells(log), log.rounds()};
    if (const Reading early = readingOfEarliest(ordinary); early.rounds >= minRoundsToShow)
        finale.readings.push_back(early);

    const auto playedOut = [&](ChallengeId id) {
        std::vector<Attempt> attempts = progress.attemptsAt(id);
        std::erase_if(attempts, [&](const Attempt &tried) {
            return tried.rounds < minRoundsToShow
                   || (lastForgotten.isValid() && tried.started <= lastForgotten);
        });
        return attempts;
    };
    const auto add = [&](Occasion occasion, const Attempt &tried) {
        finale.readings.push_back({occasion, tried.reads, tried.rounds});
    };
    const std::vector<Attempt> dice = playedOut(ChallengeId::BeADie);
    const std::vector<Attempt> finals = playedOut(ChallengeId::Final);
    if (!dice.empty())
        add(Occasion::FirstDie, dice.front());
    if (dice.size() > 1)
        add(Occasion::LatestDie, dice.back());
    if (finals.size() > 1)
        add(Occasion::FirstFinal, finals.front());
    if (!finals.empty())
        add(Occasion::LatestFinal, finals.back());
    return finale;
}

QString Finale::tellsText() const
{
    if (roundsSeen < minRoundsForTells)
        return tr("I remember too few of your rounds to look for tells.");
    if (tells.empty())
        return tr("In %Ln round(s) of yours there is no habit that luck could not explain.",
                  nullptr, roundsSeen);
    QStringList lines{tr("In %Ln round(s) of yours, this gave you away:", nullptr, roundsSeen)};
    for (const Tell &tell : tells)
        lines << u"• "_s + TellsText::clause(tell, Variant::Classic);
    return lines.join(u'\n');
}

QString Finale::changeText() const
{
    if (readings.size() < 2)
        return tr(
            "Play “Be a die” or the final again, and you will see here whether you have changed.");
    const Reading &first = readings.front();
    const Reading &last = readings.back();
    // A test of two proportions, at 99%, so that it seldom tells a random player that they have
    // changed.
    const double pooled =
        static_cast<double>(first.reads + last.reads) / (first.rounds + last.rounds);
    const double luck =
        2.58 * std::sqrt(pooled * (1 - pooled) * (1.0 / first.rounds + 1.0 / last.rounds));
    const double change = last.share() - first.share();
    QString verdict = tr("In so few rounds, luck could explain the difference.");
    if (std::abs(change) > luck)
        verdict = change < 0 ? tr("You have become harder to read.")
                             : tr("You have become easier to read.");
    return tr("I guessed %1 of your moves at first, and %2 in the end.")
               .arg(Words::percent(first.share()), Words::percent(last.share()))
           + u' ' + verdict;
}

} // namespace jokenpo
