#include "tournament/checking/bot_check.h"

#include "external/bot_files.h"
#include "players/play_rounds.h"
#include "players/submissions/file_names.h"
#include "players/submissions/size_limits.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// How strongly a trial suggests that a file is the bot, from the weakest.
enum class BotSign : std::uint8_t {
    None,            ///< It ended quietly.
    SaysOtherThings, ///< It never said "ready", or failed at once as a fallback.
    HasError,        ///< It did not compile or load.
    Greets,
    PlaysAsFallback,
    Plays,
};

BotSign signOf(const BotStatus &status)
{
    using enum Fault::Kind;
    const bool isFallback = status.entryPoint.isFallback;
    if (!status.fault || status.fault->round > 1)
        return isFallback ? BotSign::PlaysAsFallback : BotSign::Plays;
    const Fault &fault = *status.fault;
    if (isFallback)
        return BotSign::SaysOtherThings;
    if (fault.round == 1 || fault.kind == EarlyAnswer || fault.kind == ClassicOnly)
        return BotSign::Greets;
    if (fault.kind == Exited
        && (fault.number == 0 || fault.quote.endsWith("has no main method"_L1)))
        return BotSign::None;
    return fault.kind == InvalidAnswer || fault.kind == Timeout ? BotSign::SaysOtherThings
                                                                : BotSign::HasError;
}

class Trials
{
public:
    Trials(const Plan &plan, const std::stop_token &stop)
        : m_launch(plan.launchOptions(stop))
        , m_seating(plan.seatingOptions(1, stop))
    {
        m_seating.keepsWholeLog = false; // A trial's log is not saved.
    }

    [[nodiscard]] CheckedBot play(const PlayerRef &bot) const
    {
        const auto proceeds = [this](int /*round*/) { return !m_seating.stop.stop_requested(); };
        const std::unique_ptr<SeatedBot> seated =
            BotFactory(bot, m_seating.rules.variant, m_launch).seat(m_seating);
        const BotStatus status =
            playBuiltIn(*seated, PlayerRef::builtIn("random"), m_seating, proceeds).status;
        if (status.fault && status.fault->kind == Fault::Kind::HostError && proceeds(0))
            throw status.fault->hostError(bot.displayName());
        return {bot, status};
    }

    [[nodiscard]] CheckedBot chooseFor(const PlayerRef &entrant) const
    {
        const Submission &submission = *entrant.submission();
        QStringList sources;
        QStringList built;
        for (const QString &file : submission.candidates.mid(0, maxTriedFiles)) {
            if (!submission.starters.contains(file) && submission.fingerprints.contains(file))
                (isBuilt(kindOfFile(QFileInfo(QDir(submission.folder), file))) ? built : sources)
                    << file;
        }

        // What was built from a source that plays is the same bot again.
        QList<CheckedBot> tried = playEach(entrant, sources);
        if (strongestIn(tried) < BotSign::Plays)
            tried << playEach(entrant, built);
        dropHelpers(tried);
        // A faulty bot of the student's own must not lose to a sound one that they were given.
        if (strongestIn(tried) == BotSign::None)
            tried << playEach(entrant, submission.starters);
        return bestOf(entrant, tried);
    }

private:
    static BotSign strongestIn(const QList<CheckedBot> &tried)
    {
        BotSign strongest = BotSign::None;
        for (const CheckedBot &each : tried)
            strongest = std::max(strongest, signOf(each.status));
        return strongest;
    }

    [[nodiscard]] QList<CheckedBot> playEach(const PlayerRef &entrant,
                                             const QStringList &files) const
    {
        QList<CheckedBot> tried;
        QSet<QString> seenPlayers; // Maven leaves the same player in several jars.
        for (const QString &file : files) {
            const PlayerRef bot = entrant.withFile(file);
            const QStringList players = file.endsWith(".jar"_L1, Qt::CaseInsensitive)
                                            ? playersInJar(*bot.program(), m_launch)
                                            : QStringList();
            if (players.isEmpty() && !m_seating.stop.stop_requested())
                tried << play(bot);
            for (const QString &player : players.mid(0, maxTriedFiles)) {
                if (!seenPlayers.contains(player))
                    tried << play(players.size() > 1 ? entrant.withFile(file + u'#' + player)
                                                     : bot);
                seenPlayers << player;
            }
        }
        return tried;
    }

    /// A helper's last function may happen to play, even when the bot that imports it does not.
    static void dropHelpers(QList<CheckedBot> &tried)
    {
        QStringList helpers;
        for (const CheckedBot &each : std::as_const(tried)) {
            if (each.bot.program() && signOf(each.status) >= BotSign::HasError)
                helpers << helpersOf(each.bot.program()->file());
        }
        const auto isHelper = [&](const CheckedBot &each) {
            return each.status.entryPoint.isFallback
                   && helpers.contains(QDir::cleanPath(each.bot.program()->file()));
        };
        if (!std::ranges::all_of(tried, isHelper))
            tried.removeIf(isHelper);
    }

    static CheckedBot bestOf(const PlayerRef &entrant, QList<CheckedBot> tried)
    {
        const BotSign strongest = strongestIn(tried);
        tried.removeIf([&](const CheckedBot &each) { return signOf(each.status) < strongest; });
        Submission submission = *entrant.submission();
        QStringList rivals;
        QSet<QByteArray> seen;
        for (const CheckedBot &each : std::as_const(tried)) {
            const Submission &own = *each.bot.submission();
            if (own.file == submission.file)
                return each;
            const QByteArray identity =
                own.fingerprint() + Program{own.file}.playerClass().toUtf8();
            if (!seen.contains(identity))
                rivals << own.file;
            seen << identity;
        }
        // Any starter stands for no work, and any error for a bot that cannot play.
        const bool isClear = rivals.size() == 1 || strongest < BotSign::PlaysAsFallback
                             || submission.starters.contains(rivals.value(0));
        if (isClear && !tried.isEmpty())
            return tried.front();

        submission.file.clear();
        submission.needsTrial = false;
        submission.problem = Fault{.kind = Fault::Kind::SeveralBots, .quote = shortList(rivals)};
        submission.candidates = rivals + submission.candidates;
        submission.candidates.removeDuplicates();
        return {PlayerRef::fromSubmission(submission), {.fault = submission.problem}};
    }

    LaunchOptions m_launch;
    SeatingOptions m_seating;
};

} // namespace

CheckedBot checkBot(const PlayerRef &entrant, const Plan &plan, const std::stop_token &stop)
{
    const Trials trials(plan, stop);
    if (const Submission *submission = entrant.submission()) {
        const bool isRefused =
            submission->problem && submission->problem->kind != Fault::Kind::SeveralBots;
        return submission->offersChoice() && !submission->isPicked && !isRefused
                   ? trials.chooseFor(entrant)
                   : trials.play(entrant);
    }
    if (!entrant.needsTrial())
        return trials.play(entrant);

    CheckedBot checked = trials.play(PlayerRef::external(entrant.location()));
    checked.isBot =
        signOf(checked.status) >= BotSign::HasError && !checked.status.entryPoint.isFallback;
    return checked;
}

} // namespace jokenpo
