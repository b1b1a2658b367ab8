#include "game_files/layout_finder.h"

#include "game_files/header_finder.h"
#include "game_files/move_finder.h"
#include "game_files/name_finder.h"
#include "game_files/numbering_finder.h"

namespace jokenpo {

FileLayout findLayout(QByteArrayView text, int firstLine, const MoveWords &words,
                      const ColumnChoices &choices)
{
    RowSample sample = RowSample::of(text, firstLine, words, choices.headings());
    // Then the file's own header is wanted, to tell the user which headings there are.
    if (!sample.headerLine() && !choices.headings().isEmpty())
        sample = RowSample::of(text, firstLine, words);

    LayoutDraft draft{std::move(sample), choices};
    HeaderFinder header(draft);
    NumberingFinder numbering(draft);
    try {
        header.findHeader();
        header.dropMisalignedHeader();
        header.takeChoices();
        numbering.assignHeadedNumbering();
        MoveFinder(draft).assignMoves();
        NameFinder(draft).assignNames();
        numbering.guessNumbering();
        numbering.listSuspects();
    } catch (const ReadingError &problem) {
        draft.layout.problem = problem;
    }
    if (draft.isMirrored)
        draft.layout.swapSides();
    return draft.layout;
}

} // namespace jokenpo
