#include "tournament/grading/grade.h"

#include "players/submissions/file_names.h"

namespace jokenpo {

Grade Grade::of(const Rubric &rubric, const PlayerRef &bot, const RosterEntry &entry, Rank rank)
{
    const QStringList opponents = rubric.opponents();
    const auto wasPlayed = [&](const QString &id) { return entry.rubricMatches.contains(id); };
    if (bot.botInfo() || (!entry.fault && !std::ranges::all_of(opponents, wasPlayed)))
        return {};

    Grade grade{.whyWithheld = whyWithhold(bot, entry.firstFault())};
    for (const auto &[key, weight] : rubric.lines) {
        Line line; // Its `earned` is at first a share of the weight.
        if (entry.fault) {
            line.finding = tr("It did not play.");
        } else if (key == Rubric::runsKey) {
            line = runsLine(opponents, entry);
        } else if (key == Rubric::rankKey) {
            line.finding = tr("%L1 of %L2").arg(rank.place).arg(rank.among);
            // Those who are level do not count, so a shared last place earns nothing too.
            const int others = rank.place - 1 + rank.behind;
            line.earned = others > 0 ? 1.0 * rank.behind / others : 1;
        } else {
            line = matchLine(entry.rubricMatches[key]);
        }
        grade.lines << Line{Rubric::describe(key), line.finding, line.earned * weight, weight};
    }
    return grade;
}

Grade::Line Grade::runsLine(const QStringList &opponents, const RosterEntry &entry)
{
    const auto forfeits = std::ranges::count_if(
        opponents, [&](const QString &id) { return entry.rubricMatches[id].fault.has_value(); });
    return {.finding = tr("Matches finished: %L1 of %L2.")
                           .arg(opponents.size() - forfeits)
                           .arg(opponents.size()),
            .earned = forfeits == 0 ? 1.0 : 0.0};
}

Grade::Line Grade::matchLine(const RubricMatch &match)
{
    if (match.fault)
        return {.finding = tr("Forfeit. %1").arg(match.fault->whatHappened())};
    const bool beats = Rubric::isBeyondLuck(match.won, match.lost);
    QString finding = tr("Rounds won: %L1. Lost: %L2.").arg(match.won).arg(match.lost);
    if (!beats && match.won > match.lost)
        finding += u' ' + tr("That lead could be luck.");
    return {.finding = finding, .earned = beats ? 1.0 : 0.0};
}

QString Grade::whyWithhold(const PlayerRef &bot, const std::optional<Fault> &fault)
{
    const Submission *submission = bot.submission();
    if (submission && submission->isStarter())
        return tr("It is the starter, unchanged. It has no grade until the teacher decides.");
    if (!fault || (submission && submission->isPicked && fault->lacksALibrary()))
        return {};
    if (fault->lacksATool() || fault->lacksALibrary())
        return tr("The teacher's computer may lack what it needs, so it has no grade yet.");
    if (fault->stage() == Fault::Stage::Submission && fault->kind != Fault::Kind::NoBot)
        return tr("It has no grade until the teacher has chosen a file, or has been sent another.");
    return {};
}

std::optional<double> Grade::points() const
{
    if (lines.isEmpty() || !whyWithheld.isEmpty())
        return std::nullopt;
    double sum = 0;
    for (const Line &line : lines)
        sum += line.earned;
    return sum;
}

double Grade::total() const
{
    double sum = 0;
    for (const Line &line : lines)
        sum += line.weight;
    return sum;
}

QString Grade::text() const
{
    const std::optional<double> earned = points();
    return earned ? tr("%1 of %2").arg(Rubric::pointsText(*earned), Rubric::pointsText(total()))
                  : QString();
}

QStringList sameWorkAs(const PlayerRef &bot, const QList<PlayerRef> &entrants)
{
    const Submission *own = bot.submission();
    const QByteArray fingerprint = own ? own->fingerprint() : QByteArray();
    if (fingerprint.isEmpty() || own->starters.contains(own->file))
        return {};
    QStringList students;
    for (const PlayerRef &other : entrants) {
        if (other.submission() && other.submission()->fingerprint() == fingerprint
            && other.student() != own->student)
            students << other.student();
    }
    return students;
}

QStringList flagsOf(const PlayerRef &bot, const std::optional<Fault> &fault,
                    const QList<PlayerRef> &entrants)
{
    QStringList flags;
    if (const QString why = Grade::whyWithhold(bot, fault); bot.submission() && !why.isEmpty())
        flags << why;
    if (const QStringList others = sameWorkAs(bot, entrants); !others.isEmpty()) {
        flags << Grade::tr("The same work as %1, but for names, comments or spacing. That is a "
                           "hint, and no proof.")
                     .arg(shortList(others));
    }
    return flags;
}

QStringList remarksOn(const BotStatus &status)
{
    QStringList remarks =
        QStringList{status.entryPoint.description()} + describeSlips(status.warnings.slips);
    remarks.removeAll(QString());
    return remarks;
}

} // namespace jokenpo
