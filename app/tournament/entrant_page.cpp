#include "tournament/entrant_page.h"

#include "text/words.h"
#include "tournament/habits_section.h"
#include "tournament/report.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

Html figureTile(const QString &label, const QString &figure, const QString &note)
{
    return {"div", {{"dt", {label}}, {"dd", {{"b", {figure}}, {"small", {note}}}}}};
}

QString winCountsText(const WinCounts &counts)
{
    return u"%1 – %2 – %3"_s.arg(Words::number(counts.won), Words::number(counts.tied),
                                 Words::number(counts.lost));
}

Html winCountsBar(const WinCounts &counts)
{
    return {"div class=bar aria-hidden=true",
            {Html::sized("i class=won", counts.shareOf(counts.won)),
             Html::sized("i class=tied", counts.shareOf(counts.tied)),
             Html::sized("i class=lost", counts.shareOf(counts.lost))}};
}

QString endOfLog(const QString &log)
{
    constexpr qsizetype maxLines = 25;
    constexpr qsizetype maxCharacters = 3000;
    const QString whole = log.trimmed();
    const QString end = whole.right(maxCharacters).section(u'\n', -maxLines);
    return end.size() < whole.size() ? u"[…]\n"_s + end : end;
}

Html logExcerpt(const QString &caption, const QString &log)
{
    return log.isEmpty() ? Html() : Html("figure", {{"figcaption", {caption}}, {"pre", {log}}});
}

} // namespace

EntrantPage::EntrantPage(const Plan &plan, std::span<const GradeRow> everybody, const GradeRow &own,
                         const EntrantRecord &record)
    : m_plan(plan)
    , m_everybody(everybody)
    , m_own(own)
    , m_record(record)
{
}

QByteArray EntrantPage::toBytes() const
{
    const std::optional<Fault> &fault = m_own.startup.fault;
    const Html page("main", {header(), totals(), fault ? startupProblem(*fault) : forfeits(),
                             matches(), HabitsSection(m_record).toHtml(), footer()});
    //: The tag of this translation's language.
    return page.toPage(tr("Tournament results: %1").arg(m_own.name), tr("en"));
}

Html EntrantPage::header() const
{
    Html about;
    if (const BotInfo *builtIn = m_own.bot.botInfo()) {
        about = tr("Built-in bot. %1").arg(Words::translated(builtIn->description));
    } else {
        if (!m_own.startup.name.isEmpty() && m_own.startup.name != m_own.name)
            about += {"span", {tr("Bot:"), u" "_s, {"bdi", {m_own.startup.name}}}};
        if (!m_own.file().isEmpty())
            about += {"span", {tr("File:"), u" "_s, {"bdi", {m_own.file()}}}};
    }
    return {"header",
            {{"p class=kicker", {tr("Jokenpo · tournament results")}},
             {"h1", {{"bdi", {m_own.name}}}},
             {"p class=about", {about}}}};
}

Html EntrantPage::totals() const
{
    const Standing &standing = m_own.standing;
    const qint64 students = std::ranges::count_if(
        m_everybody, [](const GradeRow &row) { return row.bot.submission() != nullptr; });
    const QString among = m_own.classRank > 0 && students < m_plan.size()
                              ? tr("%1 of %2 in the class")
                                    .arg(Words::number(m_own.classRank), Words::number(students))
                              : QString();
    const QString perRound = StandingsText::cell(standing, {}, StandingsText::PerRound);
    const WinCounts &rounds = m_own.rounds;
    return {
        "dl class=totals",
        {figureTile(tr("Rank"), tr("%L1 of %L2").arg(standing.rank).arg(m_plan.size()), among),
         figureTile(tr("Points"), Words::number(standing.points), tr("%1 per round").arg(perRound)),
         figureTile(tr("Matches"), winCountsText({standing.won, standing.drawn, standing.lost}),
                    tr("won – drawn – lost")),
         rounds.total() == 0
             ? figureTile(tr("Rounds won"), u"–"_s, tr("none played"))
             : figureTile(tr("Rounds won"), Words::percent(rounds.shareOf(rounds.won)),
                          tr("chance gives %1")
                              .arg(Words::percent((1 - chanceLevel(m_plan.rules.variant)) / 2)))}};
}

Html EntrantPage::startupProblem(const Fault &fault) const
{
    using Status = GradeRow::Status;
    const Status status = m_own.status();
    QString heading = tr("The bot did not start");
    if (status == Status::NoBot)
        heading = tr("No bot could be taken from this submission");
    else if (status == Status::DoesNotCompile)
        heading = tr("The bot did not compile");
    else if (status == Status::MissingTool)
        heading = tr("The tournament's computer could not run this bot");

    // A compiler's first error matters most, and a program's last.
    const Html log = status == Status::DoesNotCompile
                         ? logExcerpt(tr("The compiler's output"), m_own.startup.log.trimmed())
                         : logExcerpt(tr("The end of its log"), endOfLog(m_own.startup.log));
    return {"section class=problem",
            {{"h2", {heading}},
             {"p class=reason", {fault.reason()}},
             log,
             {"p class=note", {tr("Each of its matches counts as a forfeit.")}}}};
}

Html EntrantPage::forfeits() const
{
    if (m_own.standing.forfeits == 0)
        return {};
    Html groups;
    qint64 unlisted = m_own.standing.forfeits;
    for (const EntrantRecord::ForfeitGroup &group : m_record.forfeits()) {
        const auto opponent = std::ranges::find(
            m_everybody, group.opponent, [](const GradeRow &row) { return row.standing.entrant; });
        const QString when = group.count == 1
                                 ? tr("Against %1").arg(opponent->name)
                                 : tr("In %1 matches, first against %2")
                                       .arg(Words::number(group.count), opponent->name);
        groups += {"article",
                   {{"h3", {when}},
                    {"p class=reason", {group.fault.reason()}},
                    logExcerpt(tr("The end of its log"), endOfLog(group.log))}};
        unlisted -= group.count;
    }
    if (unlisted > 0)
        groups += {"p", {tr("Other forfeits of the same kinds: %1.").arg(Words::number(unlisted))}};
    return {"section class=problem",
            {{"h2", {tr("Forfeits: %1").arg(Words::number(m_own.standing.forfeits))}},
             groups,
             {"p class=note",
              {tr("A forfeit loses the match, and every round that was still to be played.")}}}};
}

Html EntrantPage::matches() const
{
    Html rows;
    for (const GradeRow &opponent : m_everybody)
        rows += matchRow(opponent);
    const Html headings("tr", {{"th", {tr("Opponent")}},
                               {"th", {m_plan.games > 1 ? tr("Matches") : tr("Result")}},
                               {"th class=number", {tr("Points")}},
                               {"th class=number", {tr("Opponent's")}},
                               {"th class=wide-only colspan=2", {tr("Rounds won – tied – lost")}}});
    const qint64 planned = qint64{m_plan.games} * (m_plan.size() - 1);
    const QString unfinished =
        tr("The tournament was not finished: this page has %1 of %2 matches.")
            .arg(Words::number(m_own.standing.matches()), Words::number(planned));
    return {"section",
            {{"h2", {tr("Matches")}},
             m_own.standing.matches() < planned ? Html("p", {unfinished}) : Html(),
             {"div class=scroll", {{"table", {{"thead", {headings}}, {"tbody", {rows}}}}}}}};
}

Html EntrantPage::matchRow(const GradeRow &opponent) const
{
    const EntrantRecord::Meetings &meetings = m_record.against(opponent.standing.entrant);
    if (meetings.matches.total() == 0)
        return {};
    const bool hasRounds = meetings.rounds.total() > 0;
    return {"tr",
            {{"th scope=row",
              {{"bdi", {opponent.name}},
               opponent.bot.botInfo() ? Html("small", {tr("built-in")}) : Html()}},
             {"td", {result(meetings)}},
             {"td class=number", {Words::number(meetings.points)}},
             {"td class=number", {Words::number(meetings.opponentPoints)}},
             {"td class=wide-only", {hasRounds ? winCountsBar(meetings.rounds) : Html()}},
             {"td class='number note wide-only'",
              {hasRounds ? winCountsText(meetings.rounds) : u"–"_s}}}};
}

Html EntrantPage::result(const EntrantRecord::Meetings &meetings) const
{
    const WinCounts &matches = meetings.matches;
    const bool isOneGame = m_plan.games == 1;
    const auto badge = [&](const char *tag, const QString &word) {
        return Html(tag, {isOneGame ? word : winCountsText(matches)});
    };
    Html cell = badge("b class=tied", tr("Draw"));
    if (matches.won > matches.lost)
        cell = badge("b class=won", tr("Win"));
    else if (matches.won < matches.lost)
        cell = badge("b class=lost", tr("Loss"));

    const auto addNote = [&](qint64 count, const QString &note) {
        if (count > 0)
            cell += {"small", {isOneGame ? note : note + u" ×"_s + Words::number(count)}};
    };
    addNote(meetings.forfeits, tr("forfeit"));
    addNote(meetings.opponentForfeits, tr("opponent's forfeit"));
    if (meetings.voidRounds > 0)
        cell +=
            {"small", {tr("rounds made void by NONE: %1").arg(Words::number(meetings.voidRounds))}};
    return cell;
}

Html EntrantPage::footer() const
{
    // Without a margin, the legend is advice for whoever runs the tournament.
    return {"footer",
            {{"p", {StandingsText::settings(m_plan)}},
             m_own.standing.margin ? Html("p", {StandingsText::legend(m_plan)}) : Html()}};
}

} // namespace jokenpo
