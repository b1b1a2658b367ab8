#include "model/mind/mind_text.h"

#include "model/mind/decision_text.h"
#include "model/mind/guess.h"
#include "model/mind/reason_text.h"
#include "text/words.h"

#include <cmath>

namespace jokenpo {
namespace {

/// The reason that weighs most for the guess, unless one that comes close has counts to show for it
/// and that one has none. `parts` must not be empty.
const Reason &leadingReason(const std::vector<Reason> &parts)
{
    const Reason &heaviest = parts.front();
    const auto counted = std::ranges::find_if(parts, [&](const Reason &reason) {
        return reason.record && reason.move == heaviest.move
               && reason.strength() >= heaviest.strength() / 3;
    });
    return counted == parts.end() ? heaviest : *counted;
}

} // namespace

QString MindText::title() const
{
    if (const BotInfo *onlooker = m_mind.onlooker())
        return tr("%1 looks on").arg(Words::translated(onlooker->name));
    return m_mind.playedRound() ? tr("What I expected") : tr("What I expect");
}

MindText::Argument MindText::argument() const
{
    if (!m_mind.hasForecastToShow())
        return {};

    Argument result = std::visit([this](const auto &evidence) { return this->argue(evidence); },
                                 m_mind.explanation().evidence);
    const QString decision =
        m_mind.onlooker() ? tr("I'm only watching.") : DecisionText(m_mind).decision();
    result.support = (result.support + u' ' + decision).trimmed();
    return result;
}

QString MindText::reads() const
{
    const HitRate rate = m_mind.hitRate(m_mind.subject());
    if (rate.guesses == 0)
        return tr("No guesses yet");
    return rate.hits == 0 ? tr("No reads in %Ln guess(es)", nullptr, rate.guesses)
                          : tr("I read you %Ln time(s) in %1", nullptr, rate.hits)
                                .arg(Words::number(rate.guesses));
}

QString MindText::hitsByChance() const
{
    const HitRate rate = m_mind.hitRate(m_mind.subject());
    if (rate.hits == 0)
        return {};
    const HitsByChance range = HitsByChance::of(m_mind.variant(), rate.guesses);
    if (rate.hits > range.mean && rate.hits <= range.highest)
        return tr("could be plain luck");
    return tr("luck gives about %1").arg(Words::number(qRound(range.mean)));
}

QString MindText::formula() const
{
    const Reactions reactions = m_mind.explanation().reactions();
    if (!reactions.cue)
        return tr("My first move will pick a row");
    const QString cue = Words::moveName(*reactions.cue);
    const MoveCounts &row = reactions.counts[*reactions.cue];
    if (totalOf(row) == 0)
        return tr("The row for %1 was empty").arg(cue);
    const Move move = likeliest().front();
    return (m_mind.onlooker() ? tr("P(%1 | their %2) = %3/%4 = %5")
                              : tr("P(%1 | my %2) = %3/%4 = %5"))
        .arg(Words::moveName(move), cue, Words::number(row[move]), Words::number(totalOf(row)),
             Words::percent(m_mind.explanation().forecast[move]));
}

QString MindText::overallFormula() const
{
    const Reactions reactions = m_mind.explanation().reactions();
    if (!reactions.cue || totalOf(reactions.counts[*reactions.cue]) == 0)
        return {};
    const Move move = likeliest().front();
    const MoveCounts all = reactions.columnTotals();
    return tr("P(%1) = %2/%3 = %4")
        .arg(Words::moveName(move), Words::number(all[move]), Words::number(totalOf(all)),
             Words::percent(forecastFromCounts(m_mind.variant(), all)[move]));
}

QString MindText::comparison() const
{
    const PerSeat<int> hits{m_mind.hitRate(Seat::One).hits, m_mind.hitRate(Seat::Two).hits};
    if (hits[Seat::One] == hits[Seat::Two])
        return tr("So far, neither of you is easier to read.");
    const Seat easier = hits[Seat::One] > hits[Seat::Two] ? Seat::One : Seat::Two;
    const QString verdict =
        tr("So far %1 is easier to read. Right guesses: %2 to %3.")
            .arg(m_mind.config().players.nameOf(easier), Words::number(hits[easier]),
                 Words::number(hits[opponentOf(easier)]));
    // The difference of two counts varies about √2 times as much as one of them.
    const int rounds = m_mind.presenter().shown().roundCount();
    const double chance = chanceLevel(m_mind.variant());
    const double margin = 1 + 2 * std::sqrt(2 * rounds * chance * (1 - chance));
    const bool couldBeLuck = hits[easier] - hits[opponentOf(easier)] <= margin;
    return couldBeLuck ? verdict + u' ' + tr("This could be plain luck.") : verdict;
}

MindText::Argument MindText::argue(const Reactions &reactions) const
{
    if (!reactions.cue)
        return {tr("I have nothing to go on yet.")};
    const QString occasion = afterFacing(*reactions.cue);
    const MoveCounts &row = reactions.counts[*reactions.cue];
    if (totalOf(row) == 0)
        return {tr("%1, I don't know what you do yet.").arg(occasion)};
    if (likeliest().size() == 2)
        return {tr("%1, it's a toss-up between %2.").arg(occasion, Words::moveList(likeliest()))};
    if (likeliest().size() > 2)
        return {tr("%1, no move stands out.").arg(occasion)};
    const bool isTrusted = totalOf(row) >= minCountsToTrust;
    return {(isTrusted ? tr("%1, you go for %2.") : tr("%1, you might go for %2."))
                .arg(occasion, Words::moveList(likeliest())),
            timesIn(row)};
}

MindText::Argument MindText::argue(const Frequencies &frequencies) const
{
    if (likeliest().size() > 1)
        return {tr("You have no favourite yet.")};
    return {tr("Your favourite is %1.").arg(Words::moveList(likeliest())),
            timesIn(frequencies.counts)};
}

MindText::Argument MindText::argue(const Repetition & /*repetition*/) const
{
    if (likeliest().size() > 1)
        return {tr("I have nothing to go on yet.")};
    return {tr("I always expect your last move again: %1.").arg(Words::moveList(likeliest()))};
}

MindText::Argument MindText::argue(const Precedent &precedent) const
{
    if (precedent.length == 0)
        return {tr("I haven't seen this before.")};
    return {tr("Last time, %1 came next.").arg(Words::moveList(likeliest())),
            tr("Your latest %Ln move(s) also came up to round %1.", nullptr, precedent.length)
                .arg(Words::number(precedent.endRound))};
}

MindText::Argument MindText::argue(const Reasons &reasons) const
{
    constexpr double convinced = 0.9;
    if (reasons.randomProbability > convinced)
        return {tr("You look random to me."), tr("My clues count for little.")};
    if (reasons.parts.empty())
        return {tr("I have nothing to go on yet.")};
    const Reason &reason = leadingReason(reasons.parts);
    const ReasonText words(reason, m_mind);
    if (!reason.record || !reason.habit)
        return {words.claim(), words.support()};
    const MoveContext context = contextOf(m_mind.presenter().shown().rounds(), m_mind.subject(),
                                          m_mind.roundNumber() - 1, m_mind.forgottenRounds());
    return {words.claim(), words.support(),
            Example{relevantPart(context, {.habit = *reason.habit}), reason.move}};
}

MindText::Argument MindText::argue(const ExternalForecast &forecast)
{
    return {forecast.wasSent ? tr("I sent this forecast myself.")
                             : tr("I sent no forecast for this round.")};
}

std::vector<Move> MindText::likeliest() const
{
    return likeliestMoves(m_mind.variant(), m_mind.explanation().forecast);
}

QString MindText::timesIn(const MoveCounts &counts)
{
    return tr("You did it %Ln time(s) in %1.", nullptr, std::ranges::max(counts.values))
        .arg(Words::number(totalOf(counts)));
}

QString MindText::afterFacing(Move move) const
{
    return (m_mind.onlooker() ? tr("After facing %1") : tr("After my %1"))
        .arg(Words::moveName(move));
}

} // namespace jokenpo
