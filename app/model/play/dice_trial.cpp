#include "model/play/dice_trial.h"

#include "text/words.h"

#include <QRandomGenerator>

namespace jokenpo {
namespace {

QString shareWon(const Match &match, Seat seat)
{
    return Words::percent(static_cast<double>(match.tally(seat).wins) / match.roundCount());
}

} // namespace

DiceTrial::DiceTrial(Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_permission(isolation)
{
    connect(&m_permission, &RunPermission::granted, this, &DiceTrial::run);
    connect(&m_permission, &RunPermission::refused, this, &DiceTrial::clear);
}

void DiceTrial::start(const MatchConfig &config)
{
    const std::optional<Seat> person = config.players.soloSeat();
    if (!person)
        return;
    clear();
    m_plan = {.entrants = {config.players[opponentOf(*person)], PlayerRef::builtIn("random")},
              .rules = {config.rules.variant, Length::Rounds, rounds, config.rules.scoring},
              .seed = QRandomGenerator::system()->generate64(),
              .warmUp = config.warmUp};
    m_isRunning = true;
    emit changed();
    m_permission.request(m_plan.entrants);
}

void DiceTrial::run(bool isIsolated)
{
    m_plan.isolatesBots = isIsolated;
    m_runner = std::make_unique<Runner>(m_plan);
    connect(m_runner.get(), &Runner::matchPlayed, this, &DiceTrial::keep);
    connect(m_runner.get(), &Runner::failed, this, [this](const Error &error) {
        m_error = error;
        m_isRunning = false;
        emit changed();
    });
    m_runner->start();
}

void DiceTrial::clear()
{
    m_permission.cancel();
    m_runner.reset();
    m_error.reset();
    m_log = MoveLog();
    m_fault.reset();
    m_isRunning = false;
    emit changed();
}

QString DiceTrial::report() const
{
    if (m_isRunning)
        return tr("The dice are rolling…");
    if (m_error)
        return m_error->message;
    if (m_fault)
        return tr("The bot forfeited. %1").arg(m_fault->reason());
    if (m_log.rounds() == 0)
        return {};

    const int lead = m_log.leads().back();
    const double band = m_log.chanceLeadBound(rounds);
    const QString record = tr("Against dice it won %1 and lost %2.")
                               .arg(shareWon(m_match, Seat::One), shareWon(m_match, Seat::Two));
    const QString verdict =
        std::abs(lead) > band
            ? tr("Wins minus losses: %1, beyond ±%2, as happens by luck 1 time in 20. Roll again.")
            : tr("Wins minus losses: %1, within the ±%2 of plain luck.");
    return record + u' '
           + verdict.arg(Words::number(lead), Words::number(static_cast<qint64>(band)));
}

QString DiceTrial::recordAgainstPerson(const Match &match, Seat bot)
{
    if (match.roundCount() == 0)
        return {};
    return tr("Against you, in %Ln round(s), it won %1 and lost %2.", nullptr, match.roundCount())
        .arg(shareWon(match, bot), shareWon(match, opponentOf(bot)));
}

void DiceTrial::keep(const MatchRecord &record)
{
    m_isRunning = false;
    m_fault = record.sides[Seat::One].fault;
    if (!m_fault) {
        m_match = record.replay(m_plan.rules);
        m_log = MoveLog(m_match.rules().variant);
        addGame(m_log, m_match, Seat::One);
    }
    emit changed();
}

} // namespace jokenpo
