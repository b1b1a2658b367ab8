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
    const Html page("main", {header(), totals(), fault ? startupProblem(*fault) : Html(), grade(),
                             remarks(), fault ? Html() : forfeits(), matches(),
                             HabitsSection(m_record).toHtml(), footer()});
    return page.toPage(tr("Tournament results: %1").arg(m_own.name));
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
        {m_own.grade.points() ? figureTile(tr("Grade"), m_own.grade.text(), tr("by the rubric"))
                              : Html(),
         figureTile(tr("Rank"), tr("%L1 of %L2").arg(standing.rank).arg(m_plan.size()), among),
         figureTile(tr("Points"), Words::number(standing.points), tr("%1 per round").arg(perRound)),
         figureTile(tr("Matches"), winCountsText({standing.won, standing.drawn, standing.lost}),
                    tr("won – drawn – lost")),
         rounds.total() == 0
             ? figureTile(tr("Rounds won"), u"–"_s, tr("none played"))
             : figureTile(tr("Rounds won"), Words::percent(rounds.shareOf(rounds.won)),
                          tr("chance gives %1")
                              .arg(Words::percent((1 - chanceLevel(m_plan.rules.variant)) / 2)))}};
}

Html EntrantPage::grade() const
{
    const Grade &grade = m_own.grade;
    if (grade.lines.isEmpty())
        return {};
    if (!grade.points())
        return {"section", {{"h2", {tr("The grade")}}, {"p", {grade.whyWithheld}}}};

    Html rows;
    for (const Grade::Line &line : grade.lines) {
        const QString points =
            tr("%1 of %2").arg(Rubric::pointsText(line.earned), Rubric::pointsText(line.weight));
        rows += {"tr",
                 {{"th scope=row", {line.demand}},
                  {"td class=note", {line.finding}},
                  {"td class=number",
                   {{line.earned > 0 ? "b class=won" : "span class=tied", {points}}}}}};
    }
    const QMap<QString, RubricMatch> &matches = m_own.startup.rubricMatches;
    const auto forfeit = std::ranges::find_if(
        matches, [](const RubricMatch &match) { return match.fault.has_value(); });
    const bool needsLog = forfeit != matches.end() && m_own.standing.forfeits == 0;
    return {"section",
            {{"h2", {tr("The grade")}},
             {"table", {{"tbody", {rows}}}},
             needsLog ? logExcerpt(tr("The end of its log"), endOfLog(forfeit->log)) : Html(),
             {"p class=note",
              {tr("These matches have %L1 rounds and the same seeds for everybody. They are apart "
                  "from the tournament's. To beat a bot is to lead by more than luck could.")
                   .arg(Rubric::rounds)}}}};
}

Html EntrantPage::remarks() const
{
    const QStringList sentences = remarksOn(m_own.startup);
    Html items;
    for (const QString &sentence : sentences)
        items += {"li", {sentence}};
    return sentences.isEmpty() ? Html()
                               : Html("section", {{"h2", {tr("How it was run")}}, {"ul", {items}}});
}

Html EntrantPage::startupProblem(const Fault &fault) const
{
    QString heading = tr("The bot did not start");
    if (fault.stage() == Fault::Stage::Submission)
        heading = tr("No bot could be taken from this submission");
    else if (fault.stage() == Fault::Stage::Compiling)
        heading = tr("The bot did not compile");
    else if (fault.lacksATool())
        heading = tr("The tournament's computer could not run this bot");

    // A compiler's first error matters most, and a program's last.
    const Html log = fault.stage() == Fault::Stage::Compiling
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
        QString when = tr("In %Ln match(es)", nullptr, static_cast<int>(group.count));
        if (opponent->bot.botInfo() && group.count == 1)
            when = tr("Against %1").arg(opponent->name);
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
    // Classmates are in the order of the result, which does not tell who they are.
    std::vector<const GradeRow *> opponents;
    EntrantRecord::Meetings unplayed;
    for (const GradeRow &opponent : m_everybody) {
        const EntrantRecord::Meetings &meetings = m_record.against(opponent.standing.entrant);
        if (m_own.startup.fault || meetings.opponentForfeits > 0)
            unplayed += meetings;
        else
            opponents.push_back(&opponent);
    }
    std::ranges::stable_sort(opponents, {}, [this](const GradeRow *opponent) {
        const bool isStudent = opponent->bot.submission() != nullptr;
        return std::pair(isStudent,
                         isStudent ? -m_record.against(opponent->standing.entrant).points : 0);
    });
    Html rows;
    for (const GradeRow *opponent : opponents)
        rows += matchRow(nameOf(*opponent), m_record.against(opponent->standing.entrant));
    rows += matchRow(m_own.startup.fault ? tr("All opponents") : tr("Opponents that forfeited"),
                     unplayed);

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

QString EntrantPage::nameOf(const GradeRow &opponent)
{
    return opponent.bot.submission() ? tr("A classmate") : opponent.name;
}

Html EntrantPage::matchRow(const QString &opponent, const EntrantRecord::Meetings &meetings)
{
    if (meetings.matches.total() == 0)
        return {};
    const bool hasRounds = meetings.rounds.total() > 0;
    return {"tr",
            {{"th scope=row", {{"bdi", {opponent}}}},
             {"td", {result(meetings)}},
             {"td class=number", {Words::number(meetings.points)}},
             {"td class=number", {Words::number(meetings.opponentPoints)}},
             {"td class=wide-only", {hasRounds ? winCountsBar(meetings.rounds) : Html()}},
             {"td class='number note wide-only'",
              {hasRounds ? winCountsText(meetings.rounds) : u"–"_s}}}};
}

Html EntrantPage::result(const EntrantRecord::Meetings &meetings)
{
    const WinCounts &matches = meetings.matches;
    const bool isOneGame = matches.total() == 1;
    const auto badge = [&](const char *tag, const QString &word) {
        return Html(tag, {isOneGame ? word : winCountsText(matches)});
    };
    Html cell = badge("b class=tied", tr("Draw"));
    if (matches.won > matches.lost)
        cell = badge("b class=won", tr("Win"));
    else if (matches.won < matches.lost)
        cell = badge("b class=lost", tr("Loss"));

    if (meetings.forfeits > 0)
        cell += {"small",
                 {isOneGame ? tr("forfeit")
                            : tr("forfeit") + u" ×"_s + Words::number(meetings.forfeits)}};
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
