#include "tournament/referee.h"

#include "players/play_rounds.h"
#include "text/error.h"
#include "tournament/earlier_matches.h"

#include <QDir>
#include <QThread>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isOutOfStep(const std::optional<Fault> &fault)
{
    return fault && fault->kind == Fault::Kind::EarlyAnswer;
}

bool isHostError(const std::optional<Fault> &fault)
{
    return fault && fault->kind == Fault::Kind::HostError;
}

} // namespace

Referee::Referee(const Plan &plan, const Schedule &schedule, const RunControl &control)
    : m_plan(plan)
    , m_schedule(schedule)
    , m_control(control)
    , m_launchOptions(plan.launchOptions(control.token()))
    , m_factories(static_cast<std::size_t>(plan.size()))
    , m_entryPoints(m_factories.size())
{
    if (!plan.logFolder.isEmpty()) {
        m_logs.emplace(plan.logFolder);
        m_logNames = fileNamesFor(entrantNames(plan, {}, Audience::Data));
    }
}

RosterEntry Referee::enter(int entrant, const RosterEntry *known)
{
    const PlayerRef &bot = m_plan.entrants[entrant];
    std::unique_ptr<const BotFactory> &factory = m_factories[entrant];
    if (!known || !known->fault) {
        factory = std::make_unique<BotFactory>(bot, m_plan.rules.variant, m_launchOptions);
        requireSoundHost(entrant, factory->fault());
    }
    RosterEntry entry = known ? *known : RosterEntry{tryStarting(entrant)};
    m_entryPoints[entrant] = entry.entryPoint;
    if (entry.fault)
        factory = std::make_unique<BotFactory>(bot, LaunchFailure{*entry.fault, entry.log});
    else if (m_plan.rubric && !bot.botInfo())
        playRubric(entrant, *m_plan.rubric, entry);
    return entry;
}

void Referee::playRubric(int entrant, const Rubric &rubric, RosterEntry &entry)
{
    SeatingOptions options = m_plan.seatingOptions(Rubric::seed, m_control.token());
    options.rules = Rubric::rules(m_plan.rules.variant);
    options.warmUp = defaultWarmUp;
    const QMap<QString, RubricMatch> known = std::exchange(entry.rubricMatches, {});
    for (const QString &id : rubric.opponents()) {
        const bool stands = known.contains(id) && !mayBeCuredSince(known[id].fault);
        if (stands)
            entry.rubricMatches[id] = known[id];
        if (stands || m_control.isStopped())
            continue;
        const std::shared_ptr<SeatedBot> bot = startBot(entrant, options);
        const auto [status, won, lost] =
            playBuiltIn(*bot, PlayerRef::fromText(id), options,
                        [this](int /*round*/) { return m_control.proceed(); });
        requireSoundHost(entrant, status.fault);
        saveLog(entrant, "rubric - "_L1 + id, *bot);
        constexpr qsizetype keptLog = 3000;
        entry.rubricMatches[id] = {won, lost, status.fault,
                                   status.fault ? status.log.right(keptLog) : QString()};
        entry.warnings.slips |= status.warnings.slips;
    }
}

BotStatus Referee::tryStarting(int entrant)
{
    const std::shared_ptr<SeatedBot> bot =
        startBot(entrant, m_plan.seatingOptions(0, m_control.token()));
    const BotStatus started = bot->status();
    bot->finish();
    saveLog(entrant, u"start-up"_s, *bot);
    // An answer to the "match" line shows for certain only once the bot has quit.
    return isOutOfStep(bot->status().fault) ? bot->status() : started;
}

std::optional<MatchRecord> Referee::play(const Pairing &pairing)
{
    const PerSeat<std::shared_ptr<SeatedBot>> bots{seatForMatch(pairing, Seat::One),
                                                   seatForMatch(pairing, Seat::Two)};
    PlayedRounds played =
        playRounds({bots[Seat::One].get(), bots[Seat::Two].get()}, m_plan.rules.count,
                   [this](int /*round*/) { return m_control.proceed(); });
    MatchRecord record{
        .pairing = pairing, .moves = std::move(played.moves), .voidRounds = played.voidRounds};
    for (const Seat seat : bothSeats) {
        const int entrant = pairing.entrants[seat];
        if (!isKept(entrant))
            bots[seat]->finish();
        const BotStatus status = bots[seat]->status();
        requireSoundHost(entrant, status.fault);
        record.sides[seat] = {
            .fault = status.fault, .warnings = status.warnings, .log = status.log};
        if (isKept(entrant) && status.fault)
            m_kept.erase(entrant);
        if (m_logs && !m_factories[entrant]->fault()) {
            const QString &opponent = m_logNames[pairing.entrants[opponentOf(seat)]];
            saveLog(entrant, u"%1 - %2"_s.arg(opponent, QString::number(pairing.game + 1)),
                    *bots[seat]);
        }
        // It answered too early, so its moves went to the wrong rounds and none of them counts.
        if (isOutOfStep(status.fault)) {
            record.moves.clear();
            record.voidRounds = 0;
        }
    }
    if (m_control.isStopped())
        return std::nullopt;

    const Match match = record.replay(m_plan.rules);
    for (const Seat seat : bothSeats)
        record.sides[seat].score = match.tally(seat).score;
    record.scoreForfeits(m_plan.rules);
    return record;
}

std::shared_ptr<SeatedBot> Referee::seatForMatch(const Pairing &pairing, Seat seat)
{
    const int entrant = pairing.entrants[seat];
    const SeatingOptions options =
        m_plan.seatingOptions(m_schedule.seedFor(pairing, seat), m_control.token());
    if (!isKept(entrant))
        return startBot(entrant, options);

    std::shared_ptr<ExternalBot> &kept = m_kept[entrant];
    if (kept)
        kept->beginNextMatch(options);
    else
        kept = std::static_pointer_cast<ExternalBot>(startBot(entrant, options));
    return kept;
}

std::shared_ptr<SeatedBot> Referee::startBot(int entrant, const SeatingOptions &options) const
{
    // A shortage of processes or descriptors may pass as other matches end.
    constexpr int maxAttempts = 10;
    for (int attempt = 1;; ++attempt) {
        std::shared_ptr<SeatedBot> bot = m_factories[entrant]->seat(options);
        const std::optional<Fault> fault = bot->status().fault;
        if (attempt == maxAttempts)
            requireSoundHost(entrant, fault);
        if (!isHostError(fault) || m_control.isStopped())
            return bot;
        bot.reset();
        QThread::msleep(20UL * attempt);
    }
}

bool Referee::isKept(int entrant) const
{
    return m_plan.keepsJavaPlayers && !m_factories[entrant]->fault()
           && m_entryPoints[entrant].convention == EntryPoint::Convention::JanKenPon;
}

void Referee::saveLog(int entrant, const QString &name, const SeatedBot &bot)
{
    if (m_logs && m_plan.entrants[entrant].program())
        m_logs->save(m_logs->claimName(m_logNames[entrant] + u'/' + name, u".log"_s),
                     bot.wholeLog());
}

void Referee::requireSoundHost(int entrant, const std::optional<Fault> &fault) const
{
    if (fault && isHostError(fault) && !m_control.isStopped())
        throw fault->hostError(m_plan.entrants[entrant].displayName());
}

} // namespace jokenpo
