#include "ui/arena/scene.h"

#include "model/challenges/opponent_player.h"
#include "model/play/bet_text.h"
#include "model/play/match_text.h"
#include "model/play/presenter.h"
#include "text/words.h"
#include "ui/art/face_painter.h"
#include "ui/art/skin.h"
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

int pipsOf(const MatchRules &rules)
{
    constexpr int maxPips = 8;
    return rules.length == Length::BestOf && rules.winsNeeded() <= maxPips ? rules.winsNeeded() : 0;
}

/// How a bot looks when it has no remark to make.
Mood moodOf(const Presenter &presenter, Seat seat)
{
    const Match &match = presenter.shown();
    if (presenter.phase() == Phase::Pumping)
        return Mood::Thinking;
    if (match.roundCount() == 0 && !match.isOver())
        return Mood::Calm;
    const bool isFinished = presenter.phase() == Phase::Finished;
    const std::optional<Seat> winner = winnerOf(isFinished ? match.result().value_or(Outcome::Tie)
                                                           : match.rounds().back().outcome);
    if (!winner || (!isFinished && presenter.pace() == Presenter::Pace::Racing))
        return Mood::Calm;
    if (winner == seat)
        return Mood::Happy;
    return isFinished ? Mood::Sad : Mood::Surprised;
}

double progressOf(const Match &match)
{
    const MatchRules &rules = match.rules();
    if (rules.length == Length::Free || pipsOf(rules) > 0)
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
    corner.skinTone = Skin::toneOf(presenter.config().players, seat);
    corner.wins = tally.wins;
    corner.pips = pipsOf(match.rules());
    corner.hasMatchPoint = match.hasMatchPoint(seat);
    if (const PlayerRef &player = presenter.config().players[seat]; !player.isPerson()) {
        const Challenge *challenge = findChallenge(presenter.config().challenge.toStdString());
        const bool playsPart =
            seat == Seat::Two && (player.table() || player.name() == mysteryName);
        const Face face = challenge && playsPart ? Face::of(challenge->id) : Face::of(player);
        corner.isBot = true;
        corner.head = static_cast<int>(face.head);
        corner.headColor = face.color;
        corner.mood = static_cast<int>(moodOf(presenter, seat));
    }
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

void addSpeech(Scene &scene, const ForecastModel &mind)
{
    const std::optional<Remark> remark = Remark::of(mind);
    if (!remark)
        return;
    const Seat speaker = opponentOf(mind.subject());
    const bool showsGuess = remark->guess && !scene.cards.areInPlay;
    scene.speech = {remark->headline, remark->detail,
                    showsGuess ? static_cast<int>(*remark->guess) : -1,
                    remark->warmUpDone.value_or(-1), speaker == Seat::One || scene.bet.isOn};
    if (!scene.isFinished)
        (speaker == Seat::One ? scene.one : scene.two).mood = static_cast<int>(remark->mood);
}

void describeBetFinish(Scene &scene, const Match &match)
{
    scene.isFinished = true;
    scene.verdict = BetText(match, Seat::One).verdict();
    scene.two.mood = static_cast<int>(scene.bet.personHasWon ? Mood::Sad : Mood::Thrilled);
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
    const bool bothFailed = presenter.fault(Seat::One) && presenter.fault(Seat::Two);
    QStringList reasons;
    for (const Seat seat : bothSeats) {
        if (const std::optional<Fault> &fault = presenter.fault(seat)) {
            scene.verdict = MatchText::forfeitVerdict(config, match);
            scene.celebrates = false;
            reasons << (bothFailed ? config.players.nameOf(seat) + QStringLiteral(": ") : QString())
                           + fault->whatHappened();
        }
    }
    scene.forfeit = reasons.join(u'\n');
}

} // namespace

Scene Scene::of(const Presenter &presenter, const ForecastModel *mind, PerSeat<bool> ready)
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
    scene.bet = BetBoard::of(presenter);
    if (mind)
        scene.cards = Cards::of(*mind);
    scene.isPumping = phase == Phase::Pumping;
    scene.isAnimated = presenter.isAnimated();

    if (scene.handsOpen) {
        describeRound(scene, config, match.rounds().back());
    } else if (waiting) {
        const Seat other = opponentOf(*waiting);
        scene.headline =
            ready[other] ? MatchText::bothReady() : MatchText::waitingFor(config, other);
    } else if (phase == Phase::Resting) {
        scene.headline = MatchText::invitation(config);
        scene.caption = MatchText::instruction(config);
    }
    if (phase == Phase::Finished && scene.bet.isOn) {
        describeBetFinish(scene, match);
        return scene;
    }
    if (const auto result = match.result(); result && phase == Phase::Finished)
        describeFinish(scene, presenter, *result);
    const bool isTooFastToRead = presenter.pace() == Presenter::Pace::Racing && !scene.isFinished;
    if (mind && !scene.isPumping && !isTooFastToRead && scene.forfeit.isEmpty())
        addSpeech(scene, *mind);
    return scene;
}

} // namespace jokenpo
