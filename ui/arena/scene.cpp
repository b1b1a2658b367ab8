#include "ui/arena/scene.h"

#include "model/play/match_text.h"
#include "model/play/presenter.h"
#include "text/words.h"
#include "ui/theme/theme.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

using Phase = Presenter::Phase;

QString actOf(const Round &round)
{
    const std::optional<Seat> winner = winnerOf(round.outcome);
    if (!winner)
        return u"tie"_s;
    return u"%1-%2"_s.arg(QLatin1StringView(moveId(round.moves[*winner])),
                          QLatin1StringView(moveId(round.moves[opponentOf(*winner)])));
}

double progressOf(const Match &match)
{
    const MatchRules &rules = match.rules();
    if (rules.length == Length::Free)
        return -1;
    if (rules.length == Length::Rounds)
        return static_cast<double>(match.roundCount()) / rules.count;
    const int lead = std::max(match.tally(Seat::One).wins, match.tally(Seat::Two).wins);
    return static_cast<double>(lead) / rules.winsNeeded();
}

Corner cornerOf(const Presenter &presenter, Seat seat, bool ready)
{
    const Match &match = presenter.shown();
    const Tally &tally = match.tally(seat);
    Corner corner;
    corner.name = presenter.config().players.nameOf(seat);
    corner.score = Words::number(tally.score);
    if (tally.lastPoints != 0)
        corner.points =
            (tally.lastPoints > 0 ? u"+"_s : QString()) + Words::number(tally.lastPoints);
    corner.color = colors().seats[seat];
    corner.stars = match.stars(seat);
    if (match.roundCount() > 0)
        corner.move = static_cast<int>(match.rounds().back().moves[seat]);
    corner.isBot = !presenter.config().players[seat].isPerson();
    corner.isReady = ready && presenter.phase() != Phase::Pumping;
    return corner;
}

void describeRound(Scene &scene, const MatchConfig &config, const Round &round)
{
    scene.headline = Words::clash(round.moves[Seat::One], round.moves[Seat::Two]);
    scene.caption = MatchText::roundVerdict(config, round);
    scene.act = actOf(round);
    scene.roundOutcome = static_cast<int>(round.outcome);
}

void describeFinish(Scene &scene, const Presenter &presenter, Outcome result)
{
    const MatchConfig &config = presenter.config();
    const Match &match = presenter.shown();
    const std::optional<Seat> winner = winnerOf(result);
    scene.isFinished = true;
    scene.verdict = MatchText::matchVerdict(config, result);
    scene.summary = MatchText::matchSummary(match);
    scene.matchOutcome = static_cast<int>(result);
    scene.celebrates = winner && config.players.soloSeat() != opponentOf(*winner);
    for (const Seat seat : bothSeats) {
        if (const std::optional<Fault> &fault = presenter.fault(seat)) {
            scene.verdict = MatchText::forfeitVerdict(config, match);
            scene.forfeit = fault->reason();
            scene.celebrates = false;
        }
    }
}

} // namespace

Scene Scene::of(const Presenter &presenter, PerSeat<bool> ready)
{
    const MatchConfig &config = presenter.config();
    const Match &match = presenter.shown();
    const Phase phase = presenter.phase();

    std::optional<Seat> waiting;
    for (const Seat seat : bothSeats) {
        if (ready[seat] && phase == Phase::Resting)
            waiting = seat;
    }

    Scene scene;
    scene.one = cornerOf(presenter, Seat::One, ready[Seat::One]);
    scene.two = cornerOf(presenter, Seat::Two, ready[Seat::Two]);
    scene.handsOpen = match.roundCount() > 0 && phase != Phase::Pumping && !waiting;
    scene.roundCounter =
        MatchText::roundCounter(config.rules, match.roundCount() + (scene.handsOpen ? 0 : 1));
    scene.standing = MatchText::standing(match, presenter.isAssisted());
    scene.score = MatchText::score(config, match);
    scene.progress = progressOf(match);
    scene.isAnimated = presenter.isAnimated();

    if (scene.handsOpen) {
        describeRound(scene, config, match.rounds().back());
    } else if (waiting) {
        scene.headline = MatchText::waitingFor(config, opponentOf(*waiting));
    } else if (phase == Phase::Resting) {
        scene.headline = MatchText::invitation(config);
        scene.caption = MatchText::instruction(config);
    }
    if (const auto result = match.result(); result && phase == Phase::Finished)
        describeFinish(scene, presenter, *result);
    return scene;
}

} // namespace jokenpo
