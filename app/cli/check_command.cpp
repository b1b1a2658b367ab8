#include "cli/class_check.h"
#include "cli/commands.h"
#include "cli/job.h"
#include "cli/picks.h"
#include "cli/table_check.h"

#include <QFileInfo>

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

    bool report(const PlayerRef &bot, const QString &name, int rounds)
    {
        const bool isSound =
            passes(Step::Start, tr("It starts."))
            && passes(Step::Greet, tr("It answers “rps 1” with “ready %1”.").arg(name))
            && passes(Step::Play, tr("It plays %Ln round(s) in time.", nullptr, rounds))
            && passes(Step::Quit, tr("It leaves no process behind."));
        const QString advice = Picks::advice(bot);
        note(!advice.isEmpty(), advice);
        note(m_side.warnings.gaveNoName,
             tr("Put a name after “ready”, or its file's name is used."));
        note(m_side.warnings.sentBadForecast, tr("A forecast was ignored. Send one number for each "
                                                 "move, as in forecast=0.6,0.3,0.1."));
        note(m_side.warnings.ignoredQuit,
             tr("It had to be killed. Exit on “quit” or at the end of input."));

        constexpr qsizetype linesShown = 15;
        const QStringList log = tellingLines(m_side, linesShown);
        if (!log.isEmpty()) {
            m_console.print(u'\n'
                            + (failedToCompile(m_side) ? tr("The compiler's output:")
                                                       : tr("The end of its log:")));
            for (const QString &line : log)
                m_console.print("  "_L1 + line);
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
        if (fault.round > 0 || fault.kind == Fault::Kind::EarlyAnswer)
            return Step::Play;
        return fault.wasRunning() ? Step::Greet : Step::Start;
    }

    bool passes(Step step, const QString &success)
    {
        const std::optional<Fault> &fault = m_side.fault;
        const bool fails = fault && stepOf(*fault) == step;
        m_console.print(fails ? u"✗ "_s + Console::oneLine(fault->reason()) : u"✓ "_s + success);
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

bool checkOne(Job &job, const Plan &plan, const Arguments &arguments, Console &console)
{
    const PlayerRef &bot = plan.entrants.front();
    if (bot.isTableBot()) {
        const bool isSound = TableCheck::report(bot, arguments.readingOptions().variant, console);
        CheckReport::conclude(isSound, console);
        return isSound;
    }
    MatchRecord::Side side;
    const Results results =
        job.run(plan, [&](const MatchRecord &record) { side = record.sides[Seat::One]; });
    return CheckReport(console, side).report(bot, results.roster.front().name, plan.rules.count);
}

bool checkClass(Job &job, Plan plan, Console &console)
{
    plan.challengers = plan.size() - 1;
    ClassCheck check(plan, console);
    job.run(plan, [&](const MatchRecord &record) { check.add(record); });
    return check.conclude();
}

} // namespace

int checkBots(const Arguments &arguments, Console &console)
{
    Job job(arguments, console);
    const QStringList operands = arguments.operands();
    QList<PlayerRef> bots = job.lookUp(operands);
    if (operands.size() == 1 && QFileInfo(operands.front()).isFile())
        bots = job.oneForEachJar(bots);
    if (bots.isEmpty() || std::ranges::any_of(bots, &PlayerRef::botInfo))
        throw UsageError{Arguments::tr("'check' takes one external bot or table bot, or several: "
                                       "files, exec: commands, folders or a class's zip.")};
    if (arguments.format() != Format::Table)
        throw UsageError{
            Arguments::tr("'check' has no CSV or JSON form; its exit status says how it went.")};

    Plan plan = job.planFor(bots);
    plan.entrants << PlayerRef::builtIn("random");
    plan.games = 1;
    const bool isSound =
        bots.size() == 1 ? checkOne(job, plan, arguments, console) : checkClass(job, plan, console);
    return isSound ? 0 : 1;
}

} // namespace jokenpo::cli
