#include "room/phone_bet.h"

#include "model/mind/remark.h"
#include "model/play/bet_text.h"
#include "text/tells_text.h"
#include "text/words.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QJsonObject jsonOf(Move move)
{
    return {{u"id"_s, QLatin1StringView(moveId(move))}, {u"name"_s, Words::moveName(move)}};
}

QLatin1StringView idOf(Mood mood)
{
    return QLatin1StringView(moodIds.at(static_cast<std::size_t>(mood)));
}

QJsonObject jsonOf(const Example &example)
{
    QJsonArray before;
    for (const std::optional<Move> &own : {example.context.beforeLast, example.context.last}) {
        if (own)
            before << jsonOf(*own);
    }
    const std::optional<Move> faced = example.context.faced;
    return {{u"label"_s, BetText::throwsOf(example)},
            {u"before"_s, before},
            {u"faced"_s, faced ? jsonOf(*faced) : QJsonValue()},
            {u"move"_s, jsonOf(example.move)}};
}

} // namespace

PhoneBet::PhoneBet(const Match &played)
{
    const MatchConfig config = MatchConfig::ofBet({}, played.rules().variant, defaultWarmUp);
    MatchStart start{config, QRandomGenerator::system()->generate64(), played};
    start.makeInProcessBots();
    m_session.start(std::move(start));
    m_presenter.setPace(Presenter::Pace::Still);
    m_presenter.begin(config);
    m_mind.start(MatchForecasts::of(config));
    present();
}

void PhoneBet::play(Move move)
{
    m_session.commit(Seat::One, move);
    present();
}

void PhoneBet::present()
{
    m_presenter.present(match().rounds(), match().isOver(), {});
    if (match().isOver())
        m_giveaway = Giveaway::of(match(), Seat::One);
}

QJsonObject PhoneBet::toJson() const
{
    const Variant variant = match().rules().variant;
    const BetScore score = BetScore::of(match(), Seat::One);
    const Remark remark = Remark::of(m_mind).value_or(Remark());
    QJsonArray moves;
    for (const Move move : movesOf(variant))
        moves << jsonOf(move);
    QJsonArray track;
    for (const Round &round : match().rounds())
        track << wasGuessed(variant, round, Seat::One);
    return {{u"moves"_s, moves},
            {u"rounds"_s, betRounds},
            {u"track"_s, track},
            {u"count"_s, BetText::count(score.guessed, score.throws)},
            {u"headline"_s, remark.headline},
            {u"detail"_s, remark.detail},
            {u"mood"_s, idOf(remark.mood)},
            {u"seal"_s, m_session.sealCode()},
            {u"last"_s, score.throws > 0 ? lastCard() : QJsonValue()},
            {u"ending"_s, match().isOver() ? ending() : QJsonValue()}};
}

QJsonObject PhoneBet::lastCard() const
{
    const PerSeat<Move> &moves = match().rounds().back().moves;
    const Move guess = guessBehind(match().rules().variant, moves[Seat::Two]);
    const std::optional<Seal> &seal = m_session.openedSeal();
    return {{u"guess"_s, jsonOf(guess)},
            {u"thrown"_s, jsonOf(moves[Seat::One])},
            {u"run"_s, m_mind.readsInARow()},
            {u"spoken"_s, tr("You threw %1. I had guessed %2.")
                              .arg(Words::moveName(moves[Seat::One]), Words::moveName(guess))},
            {u"seal"_s, seal ? seal->code() : QString()},
            {u"proof"_s, seal ? seal->proof() : QString()}};
}

QJsonObject PhoneBet::ending() const
{
    const BetText text(match(), Seat::One);
    const bool isWon = text.score().winner == Seat::One;
    QJsonValue tell;
    if (m_giveaway) {
        const MoveLog log(match().rules().variant);
        QJsonArray examples;
        for (const Example &example : m_giveaway->examples)
            examples << jsonOf(example);
        tell = QJsonObject{{u"title"_s, BetText::titleOf(*m_giveaway)},
                           {u"claim"_s, TellsText(log, TellsText::you()).claim(m_giveaway->tell)},
                           {u"examples"_s, examples},
                           {u"note"_s, TellsText::frequency(m_giveaway->tell) + u' '
                                           + BetText::certaintyOf(*m_giveaway)}};
    }
    return {{u"isWon"_s, isWon},
            {u"mood"_s, idOf(isWon ? Mood::Sad : Mood::Thrilled)},
            {u"verdict"_s, text.verdict()},
            {u"result"_s, text.result()},
            {u"odds"_s, text.odds()},
            {u"tell"_s, tell}};
}

} // namespace jokenpo
