#pragma once

#include "game_files/layout_draft.h"

namespace jokenpo {

/// Finds the columns that number games and rounds, and those that only might.
class NumberingFinder
{
    Q_DECLARE_TR_FUNCTIONS(NumberingFinder)

public:
    explicit NumberingFinder(LayoutDraft &draft)
        : m_draft(draft)
        , m_layout(draft.layout)
    {
    }

    void assignHeadedNumbering();
    void guessNumbering();
    void listSuspects();

private:
    void reconsiderGameColumn();

    LayoutDraft &m_draft;
    FileLayout &m_layout;
};

} // namespace jokenpo
