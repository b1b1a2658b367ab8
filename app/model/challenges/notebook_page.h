#pragma once

#include "challenges/notebook.h"

#include <QCoreApplication>

namespace jokenpo {

class ChallengeMatch;

/// What a chart of a mystery shows, in the current language: the notebook's counts, the bot's true
/// chances, or both side by side.
struct NotebookPage
{
    Q_DECLARE_TR_FUNCTIONS(NotebookPage)

public:
    TableShape shape;
    QStringList rowNames;
    std::optional<Notebook> notebook;
    std::vector<BotTable::Row> chances; ///< Empty while they are a secret.
    std::optional<Move> botsLastMove;

    /// The notebook for the rounds shown. Once the rule is revealed, it has the true cue.
    static NotebookPage of(const ChallengeMatch &match);

    /// The table of a bot that plays against the reader's own table.
    static NotebookPage of(const BotTable &table);

    /// All its numbers as sentences, for a screen reader.
    [[nodiscard]] QString description() const;

    /// The moves that the notebook's row in use points to for the coming round, if any.
    [[nodiscard]] std::vector<Move> expectedMoves() const;

    /// The same in words.
    [[nodiscard]] QString reading() const;

    /// The same as a conditional probability. Empty if the row has no commonest column.
    [[nodiscard]] QString formula() const;

    /// The notebook's largest count as a probability, without the cue and with it. Empty if there
    /// is no cue or no count.
    [[nodiscard]] QString comparison() const;

private:
    /// "P(Paper | It played Rock) = 9/12 = 75%". With no row, it is over all the rows.
    [[nodiscard]] QString probability(const Notebook &counts, int column,
                                      std::optional<int> row) const;

    /// The commonest column of the row in use.
    [[nodiscard]] std::optional<Notebook::Cell> expected() const;
};

} // namespace jokenpo
