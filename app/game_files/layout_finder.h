#pragma once

#include "game_files/headings.h"
#include "game_files/table_layout.h"
#include "game_files/table_sample.h"

namespace jokenpo {

/// Works out a file's layout from its first rows. It takes the user's choices first, then the
/// headings that it recognises, and then what the cells hold. It notes a doubt wherever something
/// else was plausible.
class LayoutFinder
{
    Q_DECLARE_TR_FUNCTIONS(LayoutFinder)

public:
    /// `firstLine` is the number of the text's first line. It does not throw: see
    /// TableLayout::problem.
    static TableLayout find(QByteArrayView text, int firstLine, const MoveWords &words,
                            const ColumnChoices &choices);

private:
    using Subject = Heading::Subject;

    LayoutFinder(TableSample sample, ColumnChoices choices);

    void findHeader();
    void findHeaderAbove(const std::vector<int> &columns, bool hasCodes);
    void readHeader(const CsvRow &row);
    void dropMisalignedHeader();
    void startAt(int line);

    void takeChoices();
    [[nodiscard]] int chosenColumn(Role role) const;

    void assignHeadedNumbering();
    void reconsiderGameColumn();
    void guessNumbering();

    void assignMoves();
    void refuseColumnPerRound() const;
    bool assignRowPerPlayer(const std::vector<int> &candidates);
    [[nodiscard]] bool pairsRows(int nameColumn) const;
    void assignHeadedMoves(std::vector<int> &candidates);
    void assignMovesInOrder(const std::vector<int> &candidates);
    void doubtOtherMoves();
    [[nodiscard]] bool holdsScores(int column) const;
    [[nodiscard]] ReadingError noMovesFound() const;

    void assignNames();
    [[nodiscard]] int nameColumnOf(Seat seat) const;
    [[nodiscard]] bool holdsNames(int column) const;
    void listSuspects();

    [[nodiscard]] Heading headingOf(int column) const;

    /// The columns with no role yet that have such a heading.
    [[nodiscard]] std::vector<int> freeColumns(Subject subject) const;
    [[nodiscard]] bool isOpen(Role role) const;

    TableSample m_sample;
    ColumnChoices m_choices;
    TableLayout m_layout;
    std::vector<Heading> m_headings;
    bool m_isMirrored =
        false; ///< The user's player is in the column that the file calls the opponent's.
};

} // namespace jokenpo
