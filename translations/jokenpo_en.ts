<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
