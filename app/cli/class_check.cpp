#include "cli/class_check.h"

#include "cli/console.h"
#include "cli/picks.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

QString labelAmong(const PlayerRef &bot, const QList<PlayerRef> &all)
{
    const Submission *submission = bot.submission();
    if (!submission)
        return bot.fileNameAmong(all);
    return submission->file.isEmpty() ? submission->student
                                      : u"%1 (%2)"_s.arg(submission->student, submission->file);
}

} // namespace

ClassCheck::ClassCheck(const Plan &plan, Console &console)
    : m_plan(plan)
    , m_console(console)
{
}

void ClassCheck::add(const MatchRecord &record)
{
    const PlayerRef &bot = m_plan.entrants[record.pairing.entrants[Seat::One]];
    const MatchRecord::Side &side = record.sides[Seat::One];
    const QString label = labelAmong(bot, m_plan.entrants);
    if (!side.fault) {
        m_console.print(Console::oneLine(u"✓ "_s + label));
        return;
    }
    ++m_faulty;
    m_console.print(Console::oneLine(u"✗ %1 — %2"_s.arg(label, side.fault->reason())));

    constexpr qsizetype linesShown = 8;
    QStringList details = tellingLines(side, linesShown);
    if (const QString advice = Picks::advice(bot); !advice.isEmpty())
        details << advice;
    for (const QString &line : std::as_const(details))
        m_console.print("    "_L1 + line);
}

bool ClassCheck::conclude()
{
    m_console.print(u'\n'
                    + tr("Ready to play: %L1 of %L2. Would forfeit: %L3.")
                          .arg(m_plan.challengers - m_faulty)
                          .arg(m_plan.challengers)
                          .arg(m_faulty));
    return m_faulty == 0;
}

QStringList tellingLines(const MatchRecord::Side &side, qsizetype count)
{
    constexpr qsizetype longestLine = 200;
    QStringList lines = side.log.split(u'\n', Qt::SkipEmptyParts);
    count = std::min(count, lines.size());
    lines = failedToCompile(side) ? lines.first(count) : lines.last(count);
    for (QString &line : lines)
        line.truncate(longestLine);
    return lines;
}

bool failedToCompile(const MatchRecord::Side &side)
{
    return side.fault
           && (side.fault->kind == Fault::Kind::CompileError
               || side.fault->kind == Fault::Kind::CompileTimeout);
}

} // namespace jokenpo::cli
