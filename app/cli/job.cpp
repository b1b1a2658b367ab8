#include "cli/job.h"

#include "cli/picks.h"
#include "external/isolation.h"
#include "platform/output_folder.h"
#include "platform/save_file.h"
#include "players/bot_lookup.h"
#include "players/namesakes.h"
#include "players/submissions/file_names.h"
#include "tournament/checking/checker.h"
#include "tournament/report.h"

#include <QEventLoop>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

Job::Job(const Arguments &arguments, Console &console)
    : m_arguments(arguments)
    , m_console(console)
{
    QObject::connect(&m_interrupts, &InterruptWatcher::interrupted, &m_interrupts,
                     [this] { m_isInterrupted = true; });
}

QList<PlayerRef> Job::lookUp(const QStringList &operands)
{
    QList<PlayerRef> bots;
    for (const QString &operand : operands) {
        BotLookup found;
        try {
            found = BotLookup::of(operand, progress(), bots);
        } catch (const Error &error) {
            throw UsageError{Console::oneLine(error.message)};
        }
        if (!found.warning.isEmpty())
            m_console.warn(Console::oneLine(found.warning));

        if (std::ranges::any_of(found.bots, &PlayerRef::program)) {
            if (QFileInfo(operand).isDir()
                || (QFileInfo(operand).isFile() && isArchiveName(operand)))
                m_hasUnnamedBots = true;
            else
                ++m_namedPrograms;
        }
        for (const PlayerRef &bot : std::as_const(found.bots)) {
            const auto earlier =
                std::ranges::find_if(bots, std::bind_front(&PlayerRef::hasSourceOf, &bot));
            if (!bot.submission() || earlier == bots.end()) {
                bots << bot;
                continue;
            }
            if (*earlier == bot)
                continue;
            m_console.warn(
                Console::oneLine(tr("%1: the submission in '%2' replaces the earlier one.")
                                     .arg(earlier->student(), operand)));
            *earlier = bot;
        }
        bots = withNamesakesToldApart(bots);
    }
    return bots;
}

QList<PlayerRef> Job::oneForEachJar(const QList<PlayerRef> &bots)
{
    QList<PlayerRef> firsts;
    for (const PlayerRef &bot : bots) {
        const Program *own = bot.program();
        const Program *previous = firsts.isEmpty() ? nullptr : firsts.back().program();
        if (own && previous && *own != *previous && own->file() == previous->file()) {
            m_console.warn(
                Console::oneLine(tr("%1 is left out: only the first player of a jar is taken here.")
                                     .arg(bot.dataName())));
        } else {
            firsts << bot;
        }
    }
    return firsts;
}

Plan Job::planFor(const QList<PlayerRef> &entrants) const
{
    Plan plan = m_arguments.plan();
    plan.entrants = Picks::apply(m_arguments.values("pick"), entrants);
    plan.isolatesBots = isolates(plan);
    plan.logFolder = prepareFolder("log");
    return plan;
}

void Job::findBots(Plan &plan)
{
    QList<PlayerRef> unsettled = plan.entrants;
    unsettled.removeIf(std::not_fn(&PlayerRef::needsTrial));
    if (unsettled.isEmpty())
        return;
    progress().report(0, unsettled.size()); // Ctrl-C may have come already.

    constexpr int trialRounds = 10;
    Plan trial = plan;
    trial.rules.count = trialRounds;
    const auto checker = std::make_unique<Checker>(trial, unsettled, threadCount());
    QStringList skipped;
    std::optional<Error> failure;
    QEventLoop loop;
    QObject::connect(checker.get(), &Checker::checked, &loop,
                     [&](const PlayerRef &entrant, const CheckedBot &result) {
                         const qsizetype index = plan.entrants.indexOf(entrant);
                         if (result.isBot)
                             plan.entrants[index] = result.bot;
                         else
                             skipped << plan.entrants.takeAt(index).dataName();
                     });
    QObject::connect(&m_interrupts, &InterruptWatcher::interrupted, checker.get(), &Checker::stop);
    QObject::connect(checker.get(), &Checker::failed, &loop,
                     [&](const Error &error) { failure = error; });
    QObject::connect(checker.get(), &Checker::finished, &loop, &QEventLoop::quit);
    loop.exec();
    if (failure)
        throw Error(*failure);
    progress().report(1, 1);
    skipped.sort();
    if (!skipped.isEmpty())
        m_console.warn(Console::oneLine(BotLookup::skippedWarning(skipped)));
}

QString Job::prepareFolder(const char *option) const
{
    const QString given = m_arguments.folder(option);
    if (given.isEmpty())
        return {};

    QString folder = QDir(given).absolutePath();
    const QLatin1StringView name(option);
    try {
        OutputFolder(folder).create();
        if (QTemporaryFile trial(folder + "/.XXXXXX"_L1); !trial.open())
            throw saveError(given, trial.errorString());
    } catch (const Error &error) {
        throw Error{u"--%1: %2"_s.arg(name, error.message)};
    }

    const QString report = QDir(m_arguments.folder("report")).absolutePath() + u'/';
    if (name != "report"_L1 && m_arguments.isSet("report")
        && QString(folder + u'/').startsWith(report)) {
        m_console.warn(tr("The folder of --%1 is inside the report's, and holds every bot's logs. "
                          "Do not hand it out.")
                           .arg(name));
    }
    return folder;
}

bool Job::isolates(const Plan &plan) const
{
    const std::optional<bool> asked = m_arguments.isolation();
    const auto runs = [&](const PlayerRef &bot) {
        return bot.needsTrial() || (bot.program() && !bot.knownFault(plan.rules.variant));
    };
    if (asked == false || std::ranges::none_of(plan.entrants, runs))
        return asked.value_or(std::ranges::any_of(plan.entrants, &PlayerRef::submission));

    const QString reason = whyIsolationIsUnavailable();
    if (reason.isEmpty())
        return true;
    // Naming a program or two is no riskier than starting them from the shell.
    constexpr int maxNamedPrograms = 2;
    if (asked || m_hasUnnamedBots || m_namedPrograms > maxNamedPrograms) {
        throw Error{reason + u'\n'
                    + tr("No bot was run. With --no-sandbox they run with your rights, and can "
                         "read and change your files.")};
    }
    m_console.warn(reason + u'\n'
                   + tr("The programs that you named run with your rights, as from a shell."));
    return false;
}

Results Job::run(const Plan &plan, const MatchHandler &onMatch)
{
    Runner runner(plan, threadCount());
    return run(runner, onMatch);
}

Results Job::run(Runner &runner, const MatchHandler &onMatch)
{
    const Plan &plan = runner.plan();
    progress().report(0, plan.matchCount()); // Ctrl-C may have come already.
    Results results{plan, {}, Standings(plan)};
    std::optional<Error> failure;
    QEventLoop loop;
    QObject::connect(&m_interrupts, &InterruptWatcher::interrupted, &runner, &Runner::stop);
    QObject::connect(&runner, &Runner::rosterReady, &loop,
                     [&](const Roster &roster) { results.roster = roster; });
    QObject::connect(&runner, &Runner::matchPlayed, &loop, [&](const MatchRecord &record) {
        results.standings.add(record);
        onMatch(record);
    });
    QObject::connect(&runner, &Runner::progressed, &loop, [&] {
        if (!m_console.flush())
            runner.stop();
        m_console.showProgress(runner.matchesDelivered(), plan.matchCount());
    });
    QObject::connect(&runner, &Runner::failed, &loop, [&](const Error &error) { failure = error; });
    QObject::connect(&runner, &Runner::finished, &loop, &QEventLoop::quit);
    runner.start();
    loop.exec();

    m_console.clearProgress();
    requireWritten(m_console);
    if (failure)
        throw Error(*failure);
    if (runner.matchesDelivered() < plan.matchCount())
        throw Cancelled();
    return results;
}

Progress Job::progress() const
{
    return Progress([this](double /*share*/) {
        QCoreApplication::processEvents();
        return !m_isInterrupted;
    });
}

void warnOfForfeits(const Results &results, const QStringList &names, Console &console)
{
    for (const Standing &row : results.standings.ranked()) {
        if (row.firstFault) {
            const QString note = StandingsText::forfeitNote(row, names) + u' '
                                 + Picks::advice(results.plan.entrants[row.entrant]);
            console.warn(Console::oneLine(note.trimmed()));
        }
    }
}

void requireWritten(Console &console)
{
    if (!console.flush())
        throw Error{Job::tr("Could not write the result: %1").arg(console.outputError())};
}

} // namespace jokenpo::cli
