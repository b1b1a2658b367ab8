#include "tournament/match_player.h"

#include "external/launcher.h"
#include "text/error.h"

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

MatchPlayer::MatchPlayer(const Plan &plan, const Schedule &schedule, const RunControl &control)
    : m_plan(plan)
    , m_schedule(schedule)
    , m_control(control)
    , m_launches(static_cast<std::size_t>(plan.size()))
{
    for (const PlayerRef &bot : plan.entrants) {
        if (const Program *program = bot.program())
            m_botFiles << QDir::cleanPath(program->file());
    }
    if (!plan.logFolder.isEmpty()) {
        m_logs.emplace(plan.logFolder);
        m_logNames = fileNamesFor(entrantNames(plan, {}, Audience::Data));
    }
}

BotStatus MatchPlayer::enter(int entrant, const BotStatus *known)
{
    const PlayerRef &bot = m_plan.entrants[entrant];
    std::variant<Launch, LaunchFailure> &launch = m_launches[entrant];
    if (const std::optional<Fault> fault = bot.knownFault(m_plan.rules.variant)) {
        launch = LaunchFailure{*fault};
    } else if (known && known->fault) {
        launch = LaunchFailure{*known->fault, known->log};
    } else if (bot.submission() && !bot.submission()->hasFiles()) {
        launch = LaunchFailure{{.kind = Fault::Kind::FilesGone,
                                .quote = QFileInfo(bot.submission()->source).fileName()}};
    } else if (const Program *program = bot.program()) {
        launch = prepareLaunch(*program, {.variant = m_plan.rules.variant,
                                          .isIsolated = m_plan.isolatesBots,
                                          .rivals = m_botFiles,
                                          .buildFolder = m_plan.buildFolder,
                                          .stop = m_control.token()});
    }
    if (const auto *failure = std::get_if<LaunchFailure>(&launch))
        requireSoundHost(entrant, failure->fault);
    if (known)
        return *known;

    const std::shared_ptr<SeatedBot> trial = startBot(entrant, 0);
    const BotStatus started = trial->status();
    trial->finish();
    saveLog(entrant, u"start-up"_s, *trial);
    // An answer to the "match" line shows for certain only once the bot has quit.
    return isOutOfStep(trial->status().fault) ? trial->status() : started;
}

std::optional<MatchRecord> MatchPlayer::play(const Pairing &pairing, const Roster &roster)
{
    const PerSeat<std::shared_ptr<SeatedBot>> bots{seatForMatch(pairing, Seat::One, roster),
                                                   seatForMatch(pairing, Seat::Two, roster)};
    MatchRecord record{.pairing = pairing};
    playRounds(bots, record);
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
        if (m_logs && !roster[entrant].fault) {
            const QString &opponent = m_logNames[pairing.entrants[opponentOf(seat)]];
            saveLog(entrant, u"%1 - %2"_s.arg(opponent, QString::number(pairing.game + 1)),
                    *bots[seat]);
        }
        // Its moves were taken for those of other rounds, so none of them counts.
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

void MatchPlayer::playRounds(const PerSeat<std::shared_ptr<SeatedBot>> &bots,
                             MatchRecord &record) const
{
    record.moves.reserve(static_cast<std::size_t>(m_plan.rules.count));
    PerSeat<std::optional<protocol::Answer>> answers;
    auto &[one, two] = answers.values;
    for (int round = 0; round < m_plan.rules.count && m_control.proceed(); ++round) {
        // The bots are asked in turn, so that each has its whole timeout and a core to itself.
        for (const Seat seat : bothSeats) {
            if (!answers[seat])
                answers[seat] = bots[seat]->nextMove();
        }
        if (!one || !two)
            return;
        if (one->isNone || two->isNone) {
            ++record.voidRounds;
            const PerSeat<std::optional<Move>> moves{one->played(), two->played()};
            for (const Seat seat : bothSeats) {
                if (bots[seat]->observeVoidRound(moves[seat], moves[opponentOf(seat)]))
                    answers[seat].reset();
            }
            continue;
        }
        record.moves.push_back({one->move, two->move});
        bots[Seat::One]->observe(one->move, two->move);
        bots[Seat::Two]->observe(two->move, one->move);
        answers = {};
    }
}

std::shared_ptr<SeatedBot> MatchPlayer::seatForMatch(const Pairing &pairing, Seat seat,
                                                     const Roster &roster)
{
    const int entrant = pairing.entrants[seat];
    if (const BotStatus &startup = roster[entrant]; startup.fault)
        return seatAbsentBot({.fault = startup.fault, .log = startup.log});

    const Seed seed = m_schedule.seedFor(pairing, seat);
    if (!isKept(entrant))
        return startBot(entrant, seed);

    std::shared_ptr<ExternalBot> &kept = m_kept[entrant];
    if (kept)
        kept->beginNextMatch(optionsFor(seed));
    else
        kept = std::static_pointer_cast<ExternalBot>(startBot(entrant, seed));
    return kept;
}

std::shared_ptr<SeatedBot> MatchPlayer::startBot(int entrant, Seed seed) const
{
    const PlayerRef &bot = m_plan.entrants[entrant];
    if (const auto *failure = std::get_if<LaunchFailure>(&m_launches[entrant]))
        return seatAbsentBot({.name = bot.name(), .fault = failure->fault, .log = failure->log});
    if (!bot.program())
        return seatBot(bot, {m_plan.rules, m_plan.warmUp, seed});

    // A shortage of processes or descriptors may pass as other matches end.
    constexpr int maxAttempts = 10;
    for (int attempt = 1;; ++attempt) {
        auto process =
            std::make_shared<ExternalBot>(std::get<Launch>(m_launches[entrant]), optionsFor(seed),
                                          m_plan.timeouts, m_control.token());
        const std::optional<Fault> fault = process->status().fault;
        if (attempt == maxAttempts)
            requireSoundHost(entrant, fault);
        if (!isHostError(fault) || m_control.isStopped())
            return process;
        process.reset();
        QThread::msleep(20UL * attempt);
    }
}

bool MatchPlayer::isKept(int entrant) const
{
    const auto *launch = std::get_if<Launch>(&m_launches[entrant]);
    return m_plan.keepsJavaPlayers && launch && launch->isJavaPlayer;
}

ExternalBot::MatchOptions MatchPlayer::optionsFor(Seed seed) const
{
    return {.rules = m_plan.rules,
            .seed = seed,
            .allowsVoidRounds = true,
            .keepsWholeLog = m_logs.has_value()};
}

void MatchPlayer::saveLog(int entrant, const QString &name, const SeatedBot &bot)
{
    if (m_logs && m_plan.entrants[entrant].program())
        m_logs->save(m_logs->claimName(m_logNames[entrant] + u'/' + name, u".log"_s),
                     bot.wholeLog());
}

void MatchPlayer::requireSoundHost(int entrant, const std::optional<Fault> &fault) const
{
    if (fault && isHostError(fault) && !m_control.isStopped())
        throw fault->hostError(m_plan.entrants[entrant].displayName());
}

} // namespace jokenpo
