<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CheckReport</name>
    <message numerus="yes">
        <source>It plays %Ln round(s) in time.</source>
        <translation>
            <numerusform>It plays %Ln round in time.</numerusform>
            <numerusform>It plays %Ln rounds in time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameFileParser</name>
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
    <name>MatchText</name>
    <message numerus="yes">
        <source>first to %Ln win(s)</source>
        <translation>
            <numerusform>first to %Ln win</numerusform>
            <numerusform>first to %Ln wins</numerusform>
        </translation>
    </message>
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
        <source>%Ln time(s) in %1</source>
        <translation>
            <numerusform>%Ln time in %1</numerusform>
            <numerusform>%Ln times in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s) each in %1</source>
        <translation>
            <numerusform>%Ln time each in %1</numerusform>
            <numerusform>%Ln times each in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The latest run of %Ln move(s) also ended round %1, and %2 came next.</source>
        <translation>
            <numerusform>The latest run of %Ln move also ended round %1, and %2 came next.</numerusform>
            <numerusform>The latest run of %Ln moves also ended round %1, and %2 came next.</numerusform>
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
    <name>jokenpo::EntryForm</name>
    <message numerus="yes">
        <source>%Ln item(s) left out. %1</source>
        <translation>
            <numerusform>%Ln item left out. %1</numerusform>
            <numerusform>%Ln items left out. %1</numerusform>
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
    <name>jokenpo::MindPanel</name>
    <message numerus="yes">
        <source>This match is too short for a warm-up of %Ln round(s).</source>
        <translation>
            <numerusform>This match is too short for a warm-up of %Ln round.</numerusform>
            <numerusform>This match is too short for a warm-up of %Ln rounds.</numerusform>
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
    <name>jokenpo::PredictabilityChart</name>
    <message numerus="yes">
        <source>%1: %2 of %Ln move(s) guessed</source>
        <translation>
            <numerusform>%1: %2 of %Ln move guessed</numerusform>
            <numerusform>%1: %2 of %Ln moves guessed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jokenpo::RunControls</name>
    <message numerus="yes">
        <source>%1 bots, %Ln match(es) to play</source>
        <translation>
            <numerusform>%1 bots, %Ln match to play</numerusform>
            <numerusform>%1 bots, %Ln matches to play</numerusform>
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
