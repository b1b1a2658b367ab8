#include "model/play/dice_trial.h"

#include "text/words.h"

#include <QRandomGenerator>

namespace jokenpo {
namespace {

QString shareOf(int part, int rounds)
{
    return Words::percent(static_cast<double>(part) / rounds);
}

} // namespace

DiceTrial::DiceTrial(Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_runner(isolation)
{
    connect(&m_runner, &TrialRunner::refused, this, &DiceTrial::clear);
    connect(&m_runner, &TrialRunner::finished, this, [this](const Result<Trial> &trial) {
        if (!trial)
            m_error = trial.error();
        else if (const std::optional<Fault> &forfeit = trial->forfeit)
            m_error = Error{tr("The bot forfeited. %1").arg(forfeit->reason())};
        else
            m_trial = *trial;
        emit changed();
    });
}

void DiceTrial::start(const MatchConfig &config)
{
    const std::optional<Seat> person = config.players.soloSeat();
    if (!person)
        return;
    clear();
    m_runner.start({.bot = config.players[opponentOf(*person)],
                    .opponent = PlayerRef::builtIn("random"),
                    .rules = {config.rules.variant, Length::Rounds, rounds, config.rules.scoring},
                    .warmUp = config.warmUp,
                    .seed = QRandomGenerator::system()->generate64()});
    emit changed();
}

void DiceTrial::clear()
{
    m_runner.abandon();
    m_error.reset();
    m_trial = Trial();
    emit changed();
}

QString DiceTrial::report() const
{
    if (isRunning())
        return tr("The dice are rolling…");
    if (m_error)
        return m_error->message;
    const int played = log().rounds();
    if (played == 0)
        return {};

    const QString record = tr("Against dice it won %1 and lost %2.")
                               .arg(shareOf(m_trial.wins, played), shareOf(m_trial.losses, played));
    const QString verdict =
        m_trial.finding() == Trial::Finding::Even
            ? tr("Wins minus losses: %1, within the ±%2 of plain luck.")
            : tr("Wins minus losses: %1, beyond ±%2, as happens by luck 1 time in 20. Roll again.");
    return record + u' '
           + verdict.arg(Words::number(m_trial.lead()), Words::number(m_trial.chanceBound()));
}

QString DiceTrial::recordAgainstPerson(const Match &match, Seat bot)
{
    if (match.roundCount() == 0)
        return {};
    return tr("Against you, in %Ln round(s), it won %1 and lost %2.", nullptr, match.roundCount())
        .arg(shareOf(match.tally(bot).wins, match.roundCount()),
             shareOf(match.tally(opponentOf(bot)).wins, match.roundCount()));
}

} // namespace jokenpo
