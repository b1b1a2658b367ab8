#include "cli/commands.h"

namespace jokenpo::cli {

void printHelp(Console &console)
{
    console.print(QCoreApplication::translate("Help", R"(Usage: jokenpo-cli COMMAND [OPTIONS]

Commands:
  bots                  List the built-in bots
  match A B             Play A against B
  tournament A B C...   Play a round robin; a folder stands for every bot in it
  check BOT             Walk a bot through the protocol and say what to fix
  analyze FILE          Report a player's tells, and how well a bot forecasts them
  import FILE...        Add the games in files to the history
  export                Print the history as a game file

A bot is a built-in id, a .py file, a JanKenPon .jar, a program, or exec:COMMAND.
External bots run with your rights: run only those that you trust.

Options:
  --rounds N                Rounds in a match (300)
  --variant classic|spock   Three moves or five (classic)
  --scoring simple|streak   How rounds are scored (streak)
  --games K                 Matches for each pair (1)
  --seed S                  Makes the result repeatable (random, and reported)
  --jobs N                  Matches played at once (all cores)
  --move-timeout MS         Time for each move (1000); start-up gets 10 s
  --bot ID                  The bot that forecasts, for analyze (mind-reader)
  --moves 1=rock,2=paper    What a file's codes for moves stand for (names need none)
  --swap                    Exchange a file's player and opponent
  --format table|csv|json   Form of the result (table)
  --language en|pt_BR       Language of tables and messages (the system's)
  -h, --help, -v, --version

Examples:
  jokenpo-cli check my_bot.py
  jokenpo-cli match my_bot.py reaction-matrix --rounds 1000
  jokenpo-cli match "exec:node bot.js" random --format csv > game.csv
  jokenpo-cli tournament class/ random --games 5 --seed 7
  jokenpo-cli analyze game.csv --bot champion

The exit status is 0 if the job ran, 1 if it failed, and 2 for a wrong call.)"));
}

} // namespace jokenpo::cli
