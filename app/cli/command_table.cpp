#include "cli/command_table.h"

#include "cli/commands.h"

namespace jokenpo::cli {

std::span<const Option> allOptions()
{
    static constexpr auto options = std::to_array<Option>({
        {"rounds", "N", QT_TRANSLATE_NOOP("Help", "Rounds in a match (default 300)")},
        {"variant", "classic|spock",
         QT_TRANSLATE_NOOP("Help", "Three moves or five (default classic, or what a file holds)")},
        {"scoring", "simple|streak",
         QT_TRANSLATE_NOOP("Help", "How rounds are scored (default streak)")},
        {"games", "K",
         QT_TRANSLATE_NOOP("Help", "Matches for each pair (default 1; compare plays more)")},
        {"seed", "S",
         QT_TRANSLATE_NOOP("Help", "Makes the result repeatable (default: a random seed)")},
        {"jobs", "N",
         QT_TRANSLATE_NOOP("Help", "Matches played at once (default: one for each core)")},
        {"move-timeout", "MS",
         QT_TRANSLATE_NOOP("Help", "Time for each move (default 1000); start-up gets 10 s")},
        {"rank", "points|wins",
         QT_TRANSLATE_NOOP("Help", "What orders the standings (default points)")},
        {"sandbox", nullptr,
         QT_TRANSLATE_NOOP("Help", "Isolate the bots, as by default, or else run none")},
        {"no-sandbox", nullptr, QT_TRANSLATE_NOOP("Help", "Run the bots with your rights")},
        {"pick", QT_TRANSLATE_NOOP("Help", "STUDENT=FILE"),
         QT_TRANSLATE_NOOP("Help", "Which of a student's files is the bot; may be repeated")},
        {"report", QT_TRANSLATE_NOOP("Help", "FOLDER"),
         QT_TRANSLATE_NOOP("Help", "Write the grade sheet, and a page for each entrant")},
        {"rubric", "runs=4,rock=1,...",
         QT_TRANSLATE_NOOP("Help", "Points for runs, rank, or beating a built-in bot")},
        {"worksheet", QT_TRANSLATE_NOOP("Help", "FILE"),
         QT_TRANSLATE_NOOP("Help", "Moodle's grading worksheet, which --report fills in")},
        {"replace-grades", nullptr,
         QT_TRANSLATE_NOOP("Help", "Replace the grades that the worksheet already has")},
        {"log", QT_TRANSLATE_NOOP("Help", "FOLDER"),
         QT_TRANSLATE_NOOP("Help", "Write each bot's whole log of each match")},
        {"keep", QT_TRANSLATE_NOOP("Help", "FOLDER"),
         QT_TRANSLATE_NOOP("Help", "Store the matches, and next time play only the new ones")},
        {"like-jankenpon", nullptr,
         QT_TRANSLATE_NOOP("Help", "200 rounds, and Java players live from match to match")},
        {"bot", "ID", QT_TRANSLATE_NOOP("Help", "The bot that forecasts (default mind-reader)")},
        {"remember", nullptr,
         QT_TRANSLATE_NOOP("Help", "The bot remembers each player's earlier games in the file")},
        {"moves", "1=rock,2=paper",
         QT_TRANSLATE_NOOP("Help", "What a file's codes for moves stand for")},
        {"skip-unknown", nullptr,
         QT_TRANSLATE_NOOP("Help", "Skip the rounds with a word that is not a move")},
        {"columns", "player=H,...",
         QT_TRANSLATE_NOOP("Help", "The heading or number of player, opponent, game or round")},
        {"encoding", QT_TRANSLATE_NOOP("Help", "NAME"),
         QT_TRANSLATE_NOOP("Help", "A file's encoding, such as windows-1252 (default UTF-8)")},
        {"swap", nullptr, QT_TRANSLATE_NOOP("Help", "Exchange a file's player and opponent")},
        {"format", "table|csv|json",
         QT_TRANSLATE_NOOP("Help", "Form of the result (default table)")},
        {"language", "en|pt_BR",
         QT_TRANSLATE_NOOP("Help", "Language of tables and messages (default: the system's)")},
    });
    return options;
}

std::span<const Command> allCommands()
{
    static const QByteArrayList checkOptions{"rounds", "variant",      "scoring", "seed",
                                             "jobs",   "move-timeout", "sandbox", "no-sandbox",
                                             "pick",   "log",          "language"};
    static const QByteArrayList compareOptions = checkOptions + QByteArrayList{"games", "format"};
    static const QByteArrayList matchOptions =
        compareOptions + QByteArrayList{"rank", "like-jankenpon"};
    static const auto commands = std::to_array<Command>({
        {"bots",
         "",
         QT_TRANSLATE_NOOP("Help", "List the built-in bots"),
         {"format", "language"},
         {"--format csv"},
         listBots},
        {"match",
         QT_TRANSLATE_NOOP("Help", "BOT BOT"),
         QT_TRANSLATE_NOOP("Help", "Play one bot against another"),
         matchOptions,
         {QT_TRANSLATE_NOOP("Help", "my_bot.py reaction-matrix --rounds 1000"),
          QT_TRANSLATE_NOOP("Help", "\"exec:node bot.js\" random --format csv > game.csv")},
         playMatch},
        {"tournament",
         QT_TRANSLATE_NOOP("Help", "BOT BOT..."),
         QT_TRANSLATE_NOOP("Help",
                           "Play a round robin; a folder or a class's zip stands for its bots"),
         matchOptions + QByteArrayList{"report", "rubric", "worksheet", "replace-grades", "keep"},
         {QT_TRANSLATE_NOOP("Help", "class/ random --games 5 --seed 7"),
          QT_TRANSLATE_NOOP("Help", "class.zip --report grades --worksheet moodle.csv"),
          QT_TRANSLATE_NOOP("Help", "class.zip late.zip --report grades --keep kept")},
         playTournament},
        {"check",
         QT_TRANSLATE_NOOP("Help", "BOT..."),
         QT_TRANSLATE_NOOP("Help", "Try a bot or a whole class, and say what to fix"),
         checkOptions,
         {QT_TRANSLATE_NOOP("Help", "my_bot.py"), QT_TRANSLATE_NOOP("Help", "my_table.jokenpo"),
          QT_TRANSLATE_NOOP("Help", "class.zip")},
         checkBots},
        {"kit",
         QT_TRANSLATE_NOOP("Help", "FOLDER"),
         QT_TRANSLATE_NOOP("Help",
                           "Write the students' kit: the assignment, starters and a tester"),
         {"rubric", "variant", "language"},
         {"kit --rubric runs=5,cycle=2,reaction-matrix=3"},
         writeKit},
        {"compare",
         QT_TRANSLATE_NOOP("Help", "OLD NEW [BOT...]"),
         QT_TRANSLATE_NOOP("Help", "Say whether a change to a bot helped, or could be luck"),
         compareOptions,
         {QT_TRANSLATE_NOOP("Help", "old.py new.py"),
          QT_TRANSLATE_NOOP("Help", "old.py new.py champion --games 200")},
         compareBots},
        {"analyze",
         QT_TRANSLATE_NOOP("Help", "FILE"),
         QT_TRANSLATE_NOOP("Help", "Report a player's tells, and how well a bot forecasts them"),
         {"bot", "remember", "variant", "moves", "skip-unknown", "columns", "encoding", "swap",
          "format", "language"},
         {QT_TRANSLATE_NOOP("Help", "game.csv --bot champion")},
         analyze},
        {"import",
         QT_TRANSLATE_NOOP("Help", "FILE..."),
         QT_TRANSLATE_NOOP("Help", "Add the games in files to the history"),
         {"variant", "moves", "skip-unknown", "columns", "encoding", "swap", "format", "language"},
         {"ana.csv bia.csv"},
         importGames},
        {"export",
         "",
         QT_TRANSLATE_NOOP("Help", "Print the history's matches as a game file"),
         {"language"},
         {QT_TRANSLATE_NOOP("Help", "> history.csv")},
         exportGames},
        {"backup",
         QT_TRANSLATE_NOOP("Help", "FILE"),
         QT_TRANSLATE_NOOP("Help", "Save the whole history, with its tournaments, as one file"),
         {"language"},
         {"backup.sqlite"},
         backUpHistory},
        {"restore",
         QT_TRANSLATE_NOOP("Help", "FILE"),
         QT_TRANSLATE_NOOP("Help",
                           "Load a backup; the current history is first moved to another file"),
         {"language"},
         {"backup.sqlite"},
         restoreHistory},
    });
    return commands;
}

const Command *findCommand(const QString &name)
{
    const auto commands = allCommands();
    const auto found = std::ranges::find_if(
        commands, [&](const Command &command) { return name == QLatin1StringView(command.name); });
    return found == commands.end() ? nullptr : &*found;
}

} // namespace jokenpo::cli
