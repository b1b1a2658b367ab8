#pragma once

#include "game_files/layout_draft.h"

namespace jokenpo {

/// Finds the columns of moves, and so whether a row holds a round or half of one.
class MoveFinder
{
    Q_DECLARE_TR_FUNCTIONS(MoveFinder)

public:
    explicit MoveFinder(LayoutDraft &draft)
        : m_draft(draft)
        , m_layout(draft.layout)
    {
    }

    void assignMoves();

private:
    void refuseColumnPerRound() const;
    bool assignRowPerPlayer(const std::vector<int> &candidates);
    [[nodiscard]] bool pairsRows(int nameColumn) const;
    void assignHeadedMoves(std::vector<int> &candidates);
    void assignMovesInOrder(const std::vector<int> &candidates);
    void doubtOtherMoves();
    [[nodiscard]] bool holdsScores(int column) const;
    [[nodiscard]] ReadingError noMovesFound() const;

    LayoutDraft &m_draft;
    FileLayout &m_layout;
};

} // namespace jokenpo
