#pragma once

#include "game_files/file_layout.h"
#include "game_files/game_file.h"

#include <deque>

namespace jokenpo {

/// One round as a file gives it. The views point into that file's text.
struct LoggedRound
{
    int line = 0;
    PerSeat<Move> moves;
    QByteArrayView game;
    std::optional<qint64> number;
    PerSeat<QByteArrayView> names;
};

/// Gathers a file's rounds into games. Rows may be in any order if they have game and round
/// numbers.
class RoundCollector
{
    Q_DECLARE_TR_FUNCTIONS(RoundCollector)

public:
    /// `layout` must outlive it. Any call throws Error once there are more than `maxGames` games.
    RoundCollector(const FileLayout &layout, std::optional<Variant> variant, qint64 maxGames);

    /// `row` gives the variant and an export's other cells. Returns whether the round goes on with
    /// the game of the round before it.
    bool add(const LoggedRound &round, const CsvRow &row);

    /// The rows that follow belong to other games, between players of these names.
    void startAfresh(const PerSeat<QString> &names);

    /// Throws Error if a round comes twice, or a move does not fit the variant.
    std::vector<LoggedGame> finish(const Progress &progress);

    [[nodiscard]] bool hasReordered() const { return m_hasReordered; }

    /// The first line that went on with a game after the rows of another. 0 if none did.
    [[nodiscard]] int regroupedLine() const { return m_regroupedLine; }

    /// Where an id such as "n/a" stands among numbers in what the round numbers make one game, or
    /// 0. Ask before finish().
    [[nodiscard]] int oddIdLine() const;

private:
    struct Entry
    {
        qint64 number = 0;
        int line = 0;
        PerSeat<Move> moves;
    };

    /// The rows that share a game's id.
    struct Group
    {
        LoggedGame game;
        std::optional<Variant> variant;
        std::vector<Entry> entries;
    };

    Group &groupOf(const LoggedRound &round, const CsvRow &row);
    void noteOddId(std::size_t before, std::size_t after);
    void requireWithinLimit(qint64 games) const;
    void sortRounds(Group &group);
    void split(const Group &group, Variant variant, std::vector<LoggedGame> &games) const;

    const FileLayout &m_layout;
    std::optional<Variant> m_variant;
    int m_variantColumn;
    bool m_isExport;
    qint64 m_maxGames;
    qint64 m_gamesSeen = 0;
    PerSeat<QString> m_names;
    std::deque<Group> m_groups;
    QHash<QByteArray, std::size_t> m_groupById;
    QByteArray m_lastId;
    PerSeat<QByteArray> m_lastNames;
    std::optional<std::size_t> m_lastGroup;
    std::vector<std::size_t> m_groupsWithOddIds;
    int m_regroupedLine = 0;
    bool m_hasFiveMoves = false;
    bool m_hasReordered = false;
};

} // namespace jokenpo
