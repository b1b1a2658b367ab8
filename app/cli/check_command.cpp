#include "cli/commands.h"
#include "cli/job.h"
#include "cli/table_check.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

/// Prints each step of one match against Random, up to the step at which the bot failed.
class CheckReport
{
    Q_DECLARE_TR_FUNCTIONS(CheckReport)

public:
    CheckReport(Console &console, const MatchRecord::Side &side)
        : m_console(console)
        , m_side(side)
    {
    }

    bool report(const QString &name, int rounds)
    {
        const bool isSound =
            passes(Step::Start, tr("It starts."))
            && passes(Step::Greet, tr("It answers “rps 1” with “ready %1”.").arg(name))
            && passes(Step::Play, tr("It plays %Ln round(s) in time.", nullptr, rounds))
            && passes(Step::Quit, tr("It leaves no process behind."));
        note(m_side.warnings.gaveNoName,
             tr("Put a name after “ready”, or its file's name is used."));
        note(m_side.warnings.sentBadForecast, tr("A forecast was ignored. Send one number for each "
                                                 "move, as in forecast=0.6,0.3,0.1."));
        note(m_side.warnings.ignoredQuit,
             tr("It had to be killed. Exit on “quit” or at the end of input."));

        constexpr qsizetype linesShown = 15;
        const QStringList log = m_side.log.split(u'\n', Qt::SkipEmptyParts);
        if (!log.isEmpty()) {
            m_console.print(u'\n' + tr("The end of its log:"));
            for (const QString &line : log.last(std::min(log.size(), linesShown)))
                m_console.print("  "_L1 + line.left(200));
        }
        conclude(isSound, m_console);
        return isSound;
    }

    static void conclude(bool isSound, Console &console)
    {
        console.print(u'\n'
                      + (isSound ? tr("The bot is ready to play.") : tr("The bot would forfeit.")));
    }

private:
    enum class Step : std::uint8_t { Start, Greet, Play, Quit };

    static Step stepOf(const Fault &fault)
    {
        if (fault.kind == Fault::Kind::LeftChildren)
            return Step::Quit;
        if (fault.round > 0)
            return Step::Play;
        return fault.kind < Fault::Kind::Timeout ? Step::Start : Step::Greet;
    }

    bool passes(Step step, const QString &success)
    {
        const std::optional<Fault> &fault = m_side.fault;
        const bool fails = fault && stepOf(*fault) == step;
        m_console.print(fails ? u"✗ "_s + fault->reason() : u"✓ "_s + success);
        return !fails;
    }

    void note(bool applies, const QString &advice)
    {
        if (applies)
            m_console.print("! "_L1 + advice);
    }

    Console &m_console;
    const MatchRecord::Side &m_side;
};

} // namespace

int checkBot(const Arguments &arguments, Console &console)
{
    Plan plan = planWithEntrants(arguments, console);
    if (plan.size() != 1 || plan.entrants.front().botInfo())
        throw UsageError{Arguments::tr(
            "'check' takes one external bot or table bot: a file or an exec: command.")};
    if (arguments.format() != Format::Table)
        throw UsageError{
            Arguments::tr("'check' has no CSV or JSON form; its exit status says how it went.")};

    if (const PlayerRef &bot = plan.entrants.front(); bot.isTableBot()) {
        const bool isSound = TableCheck::report(bot, arguments.readingOptions().variant, console);
        CheckReport::conclude(isSound, console);
        return isSound ? 0 : 1;
    }

    plan.entrants << PlayerRef::builtIn("random");
    plan.games = 1;
    MatchRecord::Side side;
    const Results results = runJob(
        plan, 1, console, [&](const MatchRecord &record) { side = record.sides[Seat::One]; });
    return CheckReport(console, side).report(results.roster.front().name, plan.rules.count) ? 0 : 1;
}

} // namespace jokenpo::cli
