#pragma once

#include "game_files/file_layout.h"
#include "game_files/headings.h"
#include "game_files/row_sample.h"

namespace jokenpo {

/// A layout while it is being found, with what it is found from. Each finder fills in its part, and
/// throws ReadingError if it cannot.
struct LayoutDraft
{
    RowSample sample;
    ColumnChoices choices;
    FileLayout layout{sample.dialect(), sample.words()};
    std::vector<Heading> headings;

    /// The user's player is in the column that the file calls the opponent's. The choices have been
    /// exchanged to match the file, so the finished layout must be swapped back.
    bool isMirrored = false;

    [[nodiscard]] Heading headingOf(int column) const
    {
        return column >= 0 && column < std::ssize(headings) ? headings[column] : Heading{};
    }

    /// The columns with no role yet that have such a heading.
    [[nodiscard]] std::vector<int> freeColumns(Heading::Subject subject) const
    {
        std::vector<int> found;
        for (int column = 0; column < std::ssize(headings); ++column) {
            if (headings[column].subject == subject && !layout.roleOf(column))
                found.push_back(column);
        }
        return found;
    }

    /// Whether the role has no column yet, and the user has left it to the reader.
    [[nodiscard]] bool isOpen(Role role) const
    {
        return layout.columns[role] == noColumn && !choices.has(role);
    }
};

} // namespace jokenpo
