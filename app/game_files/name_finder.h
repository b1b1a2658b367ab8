#pragma once

#include "game_files/layout_draft.h"

namespace jokenpo {

/// Finds the players' names, in columns or in the headings over their moves.
class NameFinder
{
    Q_DECLARE_TR_FUNCTIONS(NameFinder)

public:
    explicit NameFinder(LayoutDraft &draft)
        : m_draft(draft)
        , m_layout(draft.layout)
    {
    }

    void assignNames();
    [[nodiscard]] int nameColumnOf(Seat seat) const;

private:
    [[nodiscard]] bool holdsNames(int column) const;

    LayoutDraft &m_draft;
    FileLayout &m_layout;
};

} // namespace jokenpo
