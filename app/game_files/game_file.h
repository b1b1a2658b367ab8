#pragma once

#include "core/recorded_game.h"
#include "game_files/game_file_error.h"
#include "game_files/move_words.h"

namespace jokenpo {

/// A game as a file tells it.
struct LoggedGame : RecordedGame
{
    QString id;             ///< The file's own, or else a number. No two in a file are the same.
    PerSeat<QString> names; ///< Empty where the file gives none.
    QHash<QString, QString>
        details;  ///< Its first row by heading, if the file has a `match_id` column.
    int line = 0; ///< Of its first row.
};

struct ReadingOptions
{
    MoveWords words;

    /// If empty, a `variant` column decides, or else whether the file has a Lizard or a Spock.
    std::optional<Variant> variant;

    bool swapsSides = false;
};

struct GameFile
{
    std::vector<LoggedGame> games; ///< At least one, each with at least one round.
    QStringList warnings;

    /// Throws GameFileError.
    static GameFile read(const QString &path, const ReadingOptions &options = {});
    static GameFile parse(QByteArrayView utf8, const ReadingOptions &options = {});
};

} // namespace jokenpo
