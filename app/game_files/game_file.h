#pragma once

#include "core/progress.h"
#include "core/recorded_game.h"
#include "game_files/file_layout.h"
#include "game_files/labelled_lines.h"

namespace jokenpo {

/// One game that was read from a file.
struct LoggedGame : RecordedGame
{
    QString id;             ///< The file's own, or else a number. No two in a file are the same.
    PerSeat<QString> names; ///< Empty where the file gives none.
    /// In an exported history, the cells of its first row in UTF-8, each followed by a zero byte.
    QByteArray exportCells;
    int line = 0; ///< Of its first row.
};

struct ReadingOptions
{
    MoveWords words;

    /// If empty, a `variant` column decides, or else whether the file has a Lizard or a Spock.
    std::optional<Variant> variant;

    bool swapsSides = false;
    ColumnChoices columns;

    /// Whether a round with a word that is not a move is skipped, in place of refusing the file.
    bool skipsUnknownWords = false;
    QByteArray encoding = "UTF-8";
};

/// How the header starts in an exported history, and in the exported rounds of a tournament.
inline constexpr QByteArrayView namedRoundsHeader =
    "game,round,player,opponent,player_name,opponent_name";

struct GameFile
{
    /// Only an exported history may have more.
    static constexpr qint64 maxGames = 1'000'000;

    /// Each has at least one round. Only the export of an empty history has no games.
    std::vector<LoggedGame> games;
    QStringList warnings;
    std::vector<Doubt> doubts;
    /// A heading that was not understood, or a game's id, in which something could not be decoded.
    QString undecodedLabel;
    QStringList exportHeadings; ///< As FileLayout::keys. Empty unless the file is an export.

    /// Both throw Error, ReadingError or Cancelled.
    static GameFile read(const QString &path, const ReadingOptions &options = {},
                         const Progress &progress = {});
    static GameFile parse(const QByteArray &utf8, const ReadingOptions &options = {},
                          const Progress &progress = {});

    /// The table that parse() reads: the text itself, or what its JSON or labelled lines give.
    static FileTable tableOf(const QByteArray &utf8, const MoveWords &words,
                             const Progress &progress = {});

    /// Throws Error if there are no games.
    void requireGames() const;
};

} // namespace jokenpo
