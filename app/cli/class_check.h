#pragma once

#include "tournament/match_record.h"

namespace jokenpo::cli {

class Console;

/// What `check` says of several bots: a line for each, and what went wrong under it.
class ClassCheck
{
    Q_DECLARE_TR_FUNCTIONS(ClassCheck)

public:
    /// The plan's challengers are the bots.
    ClassCheck(const Plan &plan, Console &console);

    /// Prints the line of the bot in seat one.
    void add(const MatchRecord &record);

    /// Prints the count, and returns whether every bot can play.
    bool conclude();

private:
    const Plan &m_plan;
    Console &m_console;
    int m_faulty = 0;
};

/// The lines of a log that say most: the first of a compiler's output, and the last of a bot's.
QStringList tellingLines(const MatchRecord::Side &side, qsizetype count);

bool failedToCompile(const MatchRecord::Side &side);

} // namespace jokenpo::cli
