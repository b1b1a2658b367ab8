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
    static const QList<Migration> all{format1};
    return all;
}

} // namespace jokenpo
