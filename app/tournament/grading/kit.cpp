#include "tournament/grading/kit.h"

#include "external/bot_files.h"
#include "external/entry_point.h"
#include "external/fault.h"
#include "external/protocol.h"
#include "external/slips.h"
#include "platform/output_folder.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace jokenpo {

Kit::Kit(Rubric rubric, Variant variant)
    : m_rubric(std::move(rubric))
    , m_variant(variant)
{
}

void Kit::save(const QString &folder) const
{
    OutputFolder output(folder);
    QMap<QString, QByteArray> files;
    files[output.claimName(tr("assignment", "a file's name"), u".html"_s)] = assignment();
    files[output.claimName(u"test_bot"_s, u".py"_s)] = tester();
    for (const QString &name : {u"bot.py"_s, u"bot.c"_s, u"Bot.java"_s})
        files[output.claimName(name.first(3), name.sliced(3))] = starter(name);
    output.saveTogether(files);
}

/// Only comments and the bot's name differ by language, so a starter is known again in either.
QByteArray Kit::starter(const QString &name)
{
    return sourceTextOf(":/kit/starters/"_L1 + name)
        .replace("@start@"_L1, tr("Your bot. Write its strategy in choose(), and try it with:"))
        .replace("@choose@"_L1, tr("Returns the next move. The rounds so far come oldest first; at "
                                   "first there are none."))
        .replace("@rest@"_L1,
                 tr("The rest talks to the referee. Start any print of your own with #."))
        .replace("@name@"_L1, tr("My bot"))
        .toUtf8();
}

QByteArray Kit::tester() const
{
    QJsonArray lines;
    for (const auto &[key, weight] : m_rubric.lines)
        lines << QJsonObject{
            {u"key"_s, key}, {u"weight"_s, weight}, {u"text"_s, Rubric::describe(key)}};
    const QJsonObject settings{{u"moves"_s, static_cast<int>(movesOf(m_variant).size())},
                               {u"rounds"_s, Rubric::rounds},
                               {u"seed"_s, static_cast<int>(Rubric::seed)},
                               {u"deviations"_s, Rubric::deviations},
                               {u"rubric"_s, lines},
                               {u"texts"_s, testerTexts()},
                               {u"with_c_bots"_s, sourceTextOf(u":/c/unbuffered.c"_s)},
                               {u"with_python_bots"_s, sourceTextOf(u":/python/run_bot.py"_s)}};
    // JSON that holds only texts and numbers is Python too.
    return sourceTextOf(u":/kit/test_bot.py"_s)
        .toUtf8()
        .replace("KIT.update()",
                 QByteArray("KIT.update(" + QJsonDocument(settings).toJson().trimmed() + ')'));
}

/// The tester puts its own value in place of {}.
QJsonObject Kit::testerTexts()
{
    using enum Fault::Kind;
    using Convention = EntryPoint::Convention;
    const QString gap = u"{}"_s;
    const auto cause = [&](Fault::Kind kind, auto number) {
        // The tester says the round itself.
        const QString reason =
            Fault{.kind = kind, .round = 1, .quote = gap, .number = static_cast<int>(number)}
                .whatHappened();
        return kind == CompileError || kind == EarlyAnswer ? reason : reason.section(": "_L1, 1);
    };
    const auto slip = [](Slip kind) { return describeSlips(kind).front(); };
    return {
        {u"usage"_s, tr("Give your bot's file, as in: python3 test_bot.py bot.py")},
        {u"no-file"_s, tr("There is no file %1.").arg(gap)},
        {u"no-tool"_s, tr("This bot needs %1, which could not be run on this computer.").arg(gap)},
        {u"jankenpon"_s, tr("A JanKenPon player cannot be tried here. Use jokenpo-cli check.")},
        {u"start-up"_s, tr("At start-up:")},
        {u"round"_s, tr("Round %1:").arg(gap)},
        {u"compile-error"_s, cause(CompileError, 0)},
        {u"utf-16"_s, cause(CompileError, Fault::CompileCause::Utf16)},
        {u"classic-only"_s, cause(ClassicOnly, 0)},
        {u"timeout"_s,
         tr("no answer in time. Is it stuck in a loop, or is a new line or a flush missing?")},
        {u"exited"_s, tr("it ended before the match was over, with status %1.").arg(gap)},
        {u"greeting"_s, tr("it answered “%1” instead of “ready NAME”.").arg(gap)},
        {u"nonsense"_s, cause(InvalidAnswer, Convention::Protocol)},
        {u"nonsense-kaggle"_s, cause(InvalidAnswer, Convention::Kaggle)},
        {u"nonsense-letter"_s, cause(InvalidAnswer, Convention::FreeCodeCamp)},
        {u"unasked"_s, cause(EarlyAnswer, 0)},
        {u"flood"_s, tr("it flooded its output. Is it printing in an endless loop?")},
        {u"left-children"_s, cause(LeftChildren, 0)},
        {u"kaggle"_s, EntryPoint{Convention::Kaggle, gap}.description()},
        {u"freecodecamp"_s, EntryPoint{Convention::FreeCodeCamp, gap}.description()},
        {u"rpscontest"_s, EntryPoint{Convention::RpsContest}.description()},
        {u"portuguese"_s, slip(Slip::PortugueseMoves)},
        {u"prompt"_s, slip(Slip::Prompt)},
        {u"notebook"_s, slip(Slip::Notebook)},
        {u"no-flush"_s, slip(Slip::NoFlush)},
        {u"log"_s, tr("The end of its log:")},
        {u"rounds"_s, tr("rounds won: %1, lost: %1").arg(gap)},
        {u"later"_s, tr("only the teacher can find this out")},
        {u"points"_s, tr("Points so far: %1 of %1").arg(gap)},
        {u"decimal"_s, QLocale().decimalPoint()},
        {u"ready"_s, tr("The bot is ready to play.")},
        {u"forfeits"_s, tr("The bot would forfeit.")},
    };
}

QByteArray Kit::assignment() const
{
    const QString title = tr("Write a bot that reads its opponent");
    const Html steps("ol", {{"li",
                             {tr("Choose a starter: bot.py (Python), bot.c (C) or Bot.java (Java). "
                                 "It plays at random.")}},
                            {"li",
                             {tr("Change its function choose(), so that it finds its opponent's "
                                 "habits and beats them.")}},
                            {"li",
                             {tr("Try it as often as you like. This needs only Python 3, and gcc "
                                 "or a JDK for C or Java:"),
                              {"pre", {u"python3 test_bot.py bot.py"_s}}}},
                            {"li",
                             {tr("Hand in your bot's source, with any helper files of your own. An "
                                 "unchanged starter gets no grade.")}}});
    Html beats;
    for (const Move winner : movesOf(m_variant)) {
        for (const Move loser : movesOf(m_variant)) {
            if (const QString phrase = Words::verbPhrase(winner, loser); !phrase.isEmpty())
                beats += phrase + ". "_L1;
        }
    }
    const Html scoring(
        "section", {{"h2", {tr("The tournament")}},
                    {"p", {beats}},
                    {"p",
                     {tr("Every bot also plays every other. With streak scoring, a win is worth 1 "
                         "point, a second in a row 2, and each further one 3. A loss costs 1, and "
                         "a tie ends the streak. A forfeit counts as losing every round.")}}});
    const Html page(
        "main", {{"header", {{"p class=kicker", {tr("Jokenpo · assignment")}}, {"h1", {title}}}},
                 {"section", {{"h2", {tr("What to do")}}, steps}},
                 gradeSection(),
                 scoring,
                 protocolSection()});
    return page.toPage(title);
}

Html Kit::gradeSection() const
{
    Html rows;
    for (const auto &[key, weight] : m_rubric.lines) {
        QString note = key == Rubric::runsKey
                           ? tr("In all the matches of this table.")
                           : tr("All for the first place and none for the last, in even steps.");
        if (const BotInfo *bot = findBot(key.toStdString()))
            note = Words::translated(bot->description);
        rows += {"tr",
                 {{"th scope=row", {Rubric::describe(key)}},
                  {"td class=note", {note}},
                  {"td class=number", {Rubric::pointsText(weight)}}}};
    }
    rows += {"tr",
             {{"th scope=row colspan=2", {{"b", {tr("Total")}}}},
              {"td class=number", {{"b", {Rubric::pointsText(m_rubric.total())}}}}}};
    return {"section",
            {{"h2", {tr("The grade")}},
             {"table", {{"tbody", {rows}}}},
             {"p class=note",
              {tr("Each match has %L1 rounds. To beat a bot, lead by more than luck could: rounds "
                  "won minus rounds lost must be over %L2 times the square root of their sum. If "
                  "your bot takes its randomness from the match's seed, as the starters do, the "
                  "same code gets the same grade.")
                   .arg(Rubric::rounds)
                   .arg(Rubric::deviations)}}}};
}

Html Kit::protocolSection() const
{
    const auto row = [](const QByteArray &line, const Html &answer) {
        return Html("tr",
                    {{"td", {{"code", {QString::fromLatin1(line.trimmed())}}}}, {"td", {answer}}});
    };
    const auto code = [](const QString &text) { return Html("code", {text}); };
    return {"section",
            {{"h2", {tr("How a bot talks to the referee")}},
             {"p",
              {tr("The starters do this for you. A bot reads lines on standard input, and has 1 "
                  "second for each move. It forfeits the match if it is late, crashes or prints "
                  "anything else. A line that starts with # is ignored.")}},
             {"table",
              {{"thead", {{"tr", {{"th", {tr("It reads")}}, {"th", {tr("It prints")}}}}}},
               {"tbody",
                {row("rps 1", code(tr("ready NAME"))),
                 row(protocol::matchLine(Rubric::rules(m_variant), Rubric::seed), tr("Nothing")),
                 row("move", code(u"paper"_s)),
                 row("result paper rock", tr("Nothing. Its own move comes first.")),
                 row("quit", tr("Nothing. It ends."))}}}},
             {"p class=note",
              {tr("Python bots for Kaggle, freeCodeCamp and rpscontest.com play as they are.")}}}};
}

} // namespace jokenpo
