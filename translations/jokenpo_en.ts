<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AttemptText</name>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translation>
            <numerusform>%Ln hint</numerusform>
            <numerusform>%Ln hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln throw</numerusform>
            <numerusform>%Ln throws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong call(s)</source>
        <translation>
            <numerusform>%Ln wrong call</numerusform>
            <numerusform>%Ln wrong calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %Ln throw(s).</source>
        <translation>
            <numerusform>Par is %Ln throw.</numerusform>
            <numerusform>Par is %Ln throws.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>The backup in &apos;%1&apos; was left alone, because the history lacks %Ln of its matches, challenges, tournaments and rooms. Choose another name. To bring that backup back, restore it.</source>
        <translation>
            <numerusform>The backup in &apos;%1&apos; was left alone, because the history lacks %Ln of its matches, challenges, tournaments and rooms. Choose another name. To bring that backup back, restore it.</numerusform>
            <numerusform>The backup in &apos;%1&apos; was left alone, because the history lacks %Ln of its matches, challenges, tournaments and rooms. Choose another name. To bring that backup back, restore it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BetText</name>
    <message numerus="yes">
        <source>Fool me %Ln more time(s) and you win</source>
        <translation>
            <numerusform>Fool me once more and you win</numerusform>
            <numerusform>Fool me %Ln more times and you win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more and I win</source>
        <translation>
            <numerusform>One more and I win</numerusform>
            <numerusform>%Ln more and I win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s) left to save your score</source>
        <translation>
            <numerusform>%Ln throw left to save your score</numerusform>
            <numerusform>%Ln throws left to save your score</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve won! %Ln more to set your score</source>
        <translation>
            <numerusform>You&apos;ve won! %Ln more to set your score</numerusform>
            <numerusform>You&apos;ve won! %Ln more to set your score</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against dice, I&apos;d do this well %Ln time(s) in 100</source>
        <translation>
            <numerusform>Against dice, I&apos;d do this well %Ln time in 100</numerusform>
            <numerusform>Against dice, I&apos;d do this well %Ln times in 100</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>Streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jokenpo mystery %1 %2 %Ln throw(s), par %L3</source>
        <translation>
            <numerusform>Jokenpo mystery %1 %2 %Ln throw, par %L3</numerusform>
            <numerusform>Jokenpo mystery %1 %2 %Ln throws, par %L3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EntrantPage</name>
    <message numerus="yes">
        <source>In %Ln match(es)</source>
        <translation>
            <numerusform>In %Ln match</numerusform>
            <numerusform>In %Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameImport</name>
    <message numerus="yes">
        <source>Added %Ln match(es).</source>
        <translation>
            <numerusform>Added %Ln match.</numerusform>
            <numerusform>Added %Ln matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln match(es) that the history already had.</source>
        <translation>
            <numerusform>Skipped %Ln match that the history already had.</numerusform>
            <numerusform>Skipped %Ln matches that the history already had.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %Ln damaged match(es) among them.</source>
        <translation>
            <numerusform>Of those, %Ln replaced a damaged match.</numerusform>
            <numerusform>Of those, %Ln replaced damaged matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HabitText</name>
    <message numerus="yes">
        <source>%Ln time(s) in %1</source>
        <translation>
            <numerusform>%Ln time in %1</numerusform>
            <numerusform>%Ln times in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HabitsSection</name>
    <message numerus="yes">
        <source>From the %Ln round(s) that it played, against all opponents together.</source>
        <translation>
            <numerusform>From the %Ln round that it played.</numerusform>
            <numerusform>From the %Ln rounds that it played, against all opponents together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) so far</source>
        <translation>
            <numerusform>%Ln round so far</numerusform>
            <numerusform>%Ln rounds so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more match(es) too; &apos;jokenpo-cli export&apos; names them all.</source>
        <translation>
            <numerusform>So is %Ln more match; &apos;jokenpo-cli export&apos; names them all.</numerusform>
            <numerusform>So are %Ln more matches; &apos;jokenpo-cli export&apos; names them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message numerus="yes">
        <source>It plays %Ln round(s) in time.</source>
        <translation>
            <numerusform>It plays %Ln round in time.</numerusform>
            <numerusform>It plays %Ln rounds in time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file leaves out %Ln row(s), where the bot plays at random.</source>
        <translation>
            <numerusform>The file leaves out %Ln row, where the bot plays at random.</numerusform>
            <numerusform>The file leaves out %Ln rows, where the bot plays at random.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchNotices</name>
    <message numerus="yes">
        <source>Move the %Ln match(es) played as “You”, and any stars, to %1?</source>
        <translation>
            <numerusform>Move the match played as “You”, and any stars, to %1?</numerusform>
            <numerusform>Move the %Ln matches played as “You”, and any stars, to %1?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln tie</numerusform>
            <numerusform>%Ln ties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MindText</name>
    <message numerus="yes">
        <source>No reads in %Ln guess(es)</source>
        <translation>
            <numerusform>No reads in %Ln guess</numerusform>
            <numerusform>No reads in %Ln guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I read you %Ln time(s) in %1</source>
        <translation>
            <numerusform>I read you %Ln time in %1</numerusform>
            <numerusform>I read you %Ln times in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your latest %Ln move(s) also came up to round %1.</source>
        <translation>
            <numerusform>You made the same move in round %1.</numerusform>
            <numerusform>You made the same %Ln moves up to round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it %Ln time(s) in %1.</source>
        <translation>
            <numerusform>You did it %Ln time in %1.</numerusform>
            <numerusform>You did it %Ln times in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PooledGames</name>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another number of moves.</source>
        <translation>
            <numerusform>Left out %Ln game with another number of moves.</numerusform>
            <numerusform>Left out %Ln games with another number of moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PredictabilityChart</name>
    <message numerus="yes">
        <source>%1: %2 of %Ln move(s) guessed</source>
        <translation>
            <numerusform>%1: %2 of %Ln move guessed</numerusform>
            <numerusform>%1: %2 of %Ln moves guessed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualityText</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message numerus="yes">
        <source>You haven&apos;t played it for %Ln round(s).</source>
        <translation>
            <numerusform>You haven&apos;t played it for %Ln round.</numerusform>
            <numerusform>You haven&apos;t played it for %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It won, or would have, %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>It won, or would have, %Ln time in %1.</numerusform>
            <numerusform>It won, or would have, %Ln times in the last %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You played it %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>You played it %Ln time in the last %1.</numerusform>
            <numerusform>You played it %Ln times in the last %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>You did it %Ln time in the last %1.</numerusform>
            <numerusform>You did it %Ln times in the last %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That clue was right %Ln time(s) in the last %1.</source>
        <translation>
            <numerusform>That clue was right %Ln time in the last %1.</numerusform>
            <numerusform>That clue was right %Ln times in the last %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message numerus="yes">
        <source>I remember %Ln round(s) of yours</source>
        <translation>
            <numerusform>I remember %Ln round of yours</numerusform>
            <numerusform>I remember %Ln rounds of yours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give me %Ln round(s) to learn your habits</source>
        <translation>
            <numerusform>Give me %Ln round to learn your habits</numerusform>
            <numerusform>Give me %Ln rounds to learn your habits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still studying you: %Ln to go</source>
        <translation>
            <numerusform>Still studying you: %Ln to go</numerusform>
            <numerusform>Still studying you: %Ln to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I watched your %Ln throw(s)</source>
        <translation>
            <numerusform>I watched your %Ln throw</numerusform>
            <numerusform>I watched your %Ln throws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowParser</name>
    <message numerus="yes">
        <source>Skipped %Ln row(s) with a move missing, from line %L1.</source>
        <translation>
            <numerusform>Skipped %Ln row with a move missing, from line %L1.</numerusform>
            <numerusform>Skipped %Ln rows with a move missing, from line %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignored %Ln row(s) after the last round, from line %L1.</source>
        <translation>
            <numerusform>Ignored %Ln row after the last round, from line %L1.</numerusform>
            <numerusform>Ignored %Ln rows after the last round, from line %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln line(s) between the rounds, from line %L1. No game is taken to end there.</source>
        <translation>
            <numerusform>Passed over %Ln line between the rounds, from line %L1. No game is taken to end there.</numerusform>
            <numerusform>Passed over %Ln lines between the rounds, from line %L1. No game is taken to end there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) a pair</source>
        <translation>
            <numerusform>%Ln game a pair</numerusform>
            <numerusform>%Ln games a pair</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 forfeited %Ln match(es). %2</source>
        <translation>
            <numerusform>%1 forfeited %Ln match. %2</numerusform>
            <numerusform>%1 forfeited %Ln matches. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) in which a player answered NONE scored nothing, and are not shown.</source>
        <translation>
            <numerusform>%Ln round in which a player answered NONE scored nothing, and is not shown.</numerusform>
            <numerusform>%Ln rounds in which a player answered NONE scored nothing, and are not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TellsText</name>
    <message numerus="yes">
        <source>Found your %Ln tell(s)!</source>
        <translation>
            <numerusform>Found your tell!</numerusform>
            <numerusform>Found %Ln of your tells!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln tell(s)!</source>
        <translation>
            <numerusform>Found a tell!</numerusform>
            <numerusform>Found %Ln tells!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ChallengeMap</name>
    <message numerus="yes">
        <source>And %Ln star(s) from earlier challenges</source>
        <translation>
            <numerusform>And %Ln star from earlier challenges</numerusform>
            <numerusform>And %Ln stars from earlier challenges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::DiceTrial</name>
    <message numerus="yes">
        <source>Against you, in %Ln round(s), it won %1 and lost %2.</source>
        <translation>
            <numerusform>Against you, in %Ln round, it won %1 and lost %2.</numerusform>
            <numerusform>Against you, in %Ln rounds, it won %1 and lost %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantCheck</name>
    <message numerus="yes">
        <source>%Ln ready</source>
        <translation>
            <numerusform>%Ln ready</numerusform>
            <numerusform>%Ln ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flagged</source>
        <translation>
            <numerusform>%Ln flagged</numerusform>
            <numerusform>%Ln flagged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a problem</source>
        <translation>
            <numerusform>%Ln with a problem</numerusform>
            <numerusform>%Ln with a problem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried yet</source>
        <translation>
            <numerusform>%Ln not tried yet</numerusform>
            <numerusform>%Ln not tried yet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::EntrantReader</name>
    <message numerus="yes">
        <source>Added %Ln student(s).</source>
        <translation>
            <numerusform>Added %Ln student.</numerusform>
            <numerusform>Added %Ln students.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) left out.</source>
        <translation>
            <numerusform>%Ln item left out.</numerusform>
            <numerusform>%Ln items left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::HabitsPage</name>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation>
            <numerusform>And %Ln more warning.</numerusform>
            <numerusform>And %Ln more warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryNotices</name>
    <message numerus="yes">
        <source>Unfinished match: %1, at %2 after %Ln round(s).</source>
        <translation>
            <numerusform>Unfinished match: %1, at %2 after %Ln round.</numerusform>
            <numerusform>Unfinished match: %1, at %2 after %Ln rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::HistoryToolbar</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::MemoryBar</name>
    <message numerus="yes">
        <source>I remember %Ln of your rounds.</source>
        <translation>
            <numerusform>I remember %Ln of your rounds.</numerusform>
            <numerusform>I remember %Ln of your rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::PlayerStatsView</name>
    <message numerus="yes">
        <source>The chart skips %Ln damaged match(es).</source>
        <translation>
            <numerusform>The chart skips %Ln damaged match.</numerusform>
            <numerusform>The chart skips %Ln damaged matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ProgressCard</name>
    <message numerus="yes">
        <source>of %Ln throw(s). Luck would give %1.</source>
        <translation>
            <numerusform>of %Ln throw. Luck would give %1.</numerusform>
            <numerusform>of %Ln throws. Luck would give %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln finished</numerusform>
            <numerusform>%Ln finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln beat me</source>
        <translation>
            <numerusform>%Ln beat me</numerusform>
            <numerusform>%Ln beat me</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::ShowView</name>
    <message numerus="yes">
        <source>At most %Ln minute(s) left. Matches that are not shown count too.</source>
        <translation>
            <numerusform>At most %Ln minute left. Matches that are not shown count too.</numerusform>
            <numerusform>At most %Ln minutes left. Matches that are not shown count too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Length: %Ln minute(s)</source>
        <translation>
            <numerusform>Length: %Ln minute</numerusform>
            <numerusform>Length: %Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::StrongestTell</name>
    <message numerus="yes">
        <source>Your tell across %Ln match(es): %1</source>
        <translation>
            <numerusform>Your tell in an earlier match: %1</numerusform>
            <numerusform>Your tell across %Ln matches: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::TellsSummary</name>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentSetup</name>
    <message numerus="yes">
        <source>The files of %Ln student(s) could not be read again from &apos;%1&apos;. Matches that were played still count, but any new one is forfeited. If it was moved, add it again.</source>
        <translation>
            <numerusform>The files of %Ln student could not be read again from &apos;%1&apos;. Matches that were played still count, but the student forfeits any new one. If the zip or folder was moved, add it again.</numerusform>
            <numerusform>The files of %Ln students could not be read again from &apos;%1&apos;. Matches that were played still count, but they forfeit any new one. If the zip or folder was moved, add it again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::TournamentStarter</name>
    <message numerus="yes">
        <source>%1 bots, %Ln match(es).</source>
        <translation>
            <numerusform>%1 bots, %Ln match.</numerusform>
            <numerusform>%1 bots, %Ln matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) kept from the last run.</source>
        <translation>
            <numerusform>%Ln match kept from the last run.</numerusform>
            <numerusform>%Ln matches kept from the last run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This computer lacks a tool that %Ln bot(s) need. See Forfeits, install it and run again.</source>
        <translation>
            <numerusform>This computer lacks a tool that %Ln bot needs. See Forfeits, install it and run again.</numerusform>
            <numerusform>This computer lacks a tool that %Ln bots need. See Forfeits, install it and run again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::WatchControls</name>
    <message numerus="yes">
        <source>Speed: %Ln round(s) a second</source>
        <translation>
            <numerusform>Speed: %Ln round a second</numerusform>
            <numerusform>Speed: %Ln rounds a second</numerusform>
        </translation>
    </message>
</context>
</TS>
