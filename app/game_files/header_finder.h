#pragma once

#include "game_files/layout_draft.h"

namespace jokenpo {

/// Finds a file's header and first row of data, and the columns that the user chose.
class HeaderFinder
{
    Q_DECLARE_TR_FUNCTIONS(HeaderFinder)

public:
    explicit HeaderFinder(LayoutDraft &draft)
        : m_draft(draft)
        , m_layout(draft.layout)
    {
    }

    void findHeader();
    void dropMisalignedHeader();
    void takeChoices();

private:
    void findHeaderAbove(const std::vector<int> &columns, bool hasCodes);
    void readHeader(const CsvRow &row);
    void startAt(int line);
    [[nodiscard]] int chosenColumn(Role role) const;

    LayoutDraft &m_draft;
    FileLayout &m_layout;
};

} // namespace jokenpo
