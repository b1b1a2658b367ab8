#pragma once

#include "game_files/row_pairer.h"
#include "game_files/row_times.h"
#include "game_files/unknown_words.h"
#include "game_files/unused_columns.h"

namespace jokenpo {

/// Applies a layout: decides what each row of a file is, and hands the rounds to a collector.
class RowParser
{
    Q_DECLARE_TR_FUNCTIONS(RowParser)

public:
    /// Finds the layout in `start`, which is the whole table or its first part. Throws the layout's
    /// problem, if it has one.
    RowParser(const FileTable &start, const ReadingOptions &options, qint64 maxGames);
    Q_DISABLE_COPY_MOVE(RowParser)
    ~RowParser() = default;

    /// Takes the whole file, or each of its parts in order.
    void parse(QByteArrayView text, const Progress &progress);

    GameFile finish(const Progress &progress);

private:
    /// Rows of one kind that were left out.
    struct Skipped
    {
        int count = 0;
        int firstLine = 0;

        void add(int line);
    };

    [[nodiscard]] bool isComment(const CsvRow &row);
    void take(const CsvRow &row);
    void requireNoOddId() const;
    void takeRound(const CsvRow &row, const PerSeat<Move> &moves);
    void takeHalf(const CsvRow &row, std::optional<Move> move);
    void takeBlank(const CsvRow &row);
    void takeText(const CsvRow &row, const PerSeat<MoveCell> &cells);
    void noteUnknown(UnknownWords &words, const CsvRow &row, const PerSeat<MoveCell> &cells) const;
    [[nodiscard]] bool repeatsHeader(const CsvRow &row) const;
    [[nodiscard]] bool reversesHeader(const CsvRow &row) const;
    [[nodiscard]] QString wideRowWarning() const;
    [[nodiscard]] QStringList warnings() const;
    [[nodiscard]] std::vector<Doubt> doubts() const;

    FileLayout m_layout;
    ReadingOptions m_options;
    PerSeat<int> m_moveColumns;
    int m_nextLine;
    RoundCollector m_collector;
    RowPairer m_pairer;
    UnusedColumns m_unused;
    RowTimes m_times;
    Skipped m_passedOver;               ///< Lines between the rounds that are no part of any.
    std::vector<int> m_linesSinceRound; ///< They are passed over only if another round follows.
    bool m_hasRounds = false;
    Skipped m_unplayed;
    Skipped m_stray;
    UnknownWords m_unknown;
    UnknownWords m_strayWords; ///< They are an error only if another round follows them.
    int m_firstWideLine = 0;   ///< Of a row with more cells than the header.
    bool m_isLabelled;
    bool m_isCut = false;
};

} // namespace jokenpo
