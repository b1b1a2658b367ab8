#include "history/migrations.h"

namespace jokenpo {

const QList<Migration> &historyMigrations()
{
    static const Migration format1{
        R"(CREATE TABLE matches (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started INTEGER NOT NULL, -- milliseconds since 1970
        variant TEXT NOT NULL, length TEXT NOT NULL, count INTEGER NOT NULL, scoring TEXT NOT NULL,
        warm_up INTEGER NOT NULL, seed TEXT, assisted INTEGER NOT NULL, open INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        result INTEGER, -- -1 if seat one won, 0 for a draw, 1 if seat two won, null if unfinished
        name1 TEXT, bot1 TEXT, forfeit1 TEXT, score1 INTEGER NOT NULL, wins1 INTEGER NOT NULL,
        name2 TEXT, bot2 TEXT, forfeit2 TEXT, score2 INTEGER NOT NULL, wins2 INTEGER NOT NULL))",
        "CREATE INDEX open_matches ON matches (started) WHERE open",
        R"(CREATE TABLE moves (
        match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        first INTEGER NOT NULL, -- the index of its first round, from 0
        letters TEXT NOT NULL, -- two a round, from RPSLK
        PRIMARY KEY (match, first)) WITHOUT ROWID)",
        R"(CREATE TABLE tournaments (
        id TEXT PRIMARY KEY NOT NULL,
        finished INTEGER NOT NULL,
        entrants INTEGER NOT NULL,
        content BLOB NOT NULL))",
    };
    static const Migration format2{
        "ALTER TABLE matches ADD COLUMN revision INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE matches ADD COLUMN peeked INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE matches ADD COLUMN forgotten1 INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE matches ADD COLUMN forgotten2 INTEGER NOT NULL DEFAULT 0",
        R"(CREATE INDEX remembered1 ON matches (name1, variant, started)
        WHERE ifnull(bot1, '') = '' AND (name1 <> '' OR bot2 <> '')
        AND NOT assisted AND forgotten1 < rounds)",
        R"(CREATE INDEX remembered2 ON matches (name2, variant, started)
        WHERE ifnull(bot2, '') = '' AND (name2 <> '' OR bot1 <> '')
        AND NOT assisted AND forgotten2 < rounds)",
        R"(CREATE TABLE memories (
        match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
        changes TEXT NOT NULL))",
        R"(CREATE TABLE people (
        id TEXT PRIMARY KEY NOT NULL,
        opted_in INTEGER NOT NULL DEFAULT 0,
        declined_handover INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID)",
    };
    static const Migration format3{
        "ALTER TABLE matches ADD COLUMN challenge TEXT",
        R"(CREATE TABLE attempts (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        person TEXT NOT NULL,
        challenge TEXT NOT NULL,
        day TEXT, -- the date of a daily mystery, as 2027-01-31
        started INTEGER NOT NULL, -- milliseconds since 1970
        rounds INTEGER NOT NULL, reads INTEGER NOT NULL, hints INTEGER NOT NULL,
        stars INTEGER NOT NULL))",
        "CREATE INDEX attempts_by_person ON attempts (person)",
    };
    static const Migration format4{
        "ALTER TABLE attempts ADD COLUMN seed TEXT",
        "ALTER TABLE attempts ADD COLUMN steps TEXT",
        "ALTER TABLE attempts ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        R"(CREATE TABLE rooms (
            id TEXT PRIMARY KEY NOT NULL,
            started INTEGER NOT NULL, -- milliseconds since 1970
            open INTEGER NOT NULL, players INTEGER NOT NULL, throws INTEGER NOT NULL,
            content BLOB NOT NULL))",
    };
    static const QList<Migration> all{format1, format2, format3, format4};
    return all;
}

} // namespace jokenpo
