#pragma once

#include "challenges/notebook.h"

#include <QCoreApplication>

namespace jokenpo {

class ChallengeMatch;
class Presenter;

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

    std::optional<int> rowInUse;
    std::optional<int> columnThrown; ///< In that row, by a table that is seen to fight.
    bool isOwn = false;              ///< Whether it is the table of the reader's own bot.

    /// The notebook for the rounds shown. Once the rule is revealed, it has the true cue.
    static NotebookPage of(const ChallengeMatch &match);

    /// A bot's table, worded for its builder if `isOwn`, and otherwise for its opponent.
    static NotebookPage of(const BotTable &table, bool isOwn = false);

    /// The table of the bot in `seat`, with what it goes by in the round that is being shown. The
    /// reader's bot has seat one.
    static NotebookPage inFight(const BotTable &table, const Presenter &presenter, Seat seat);

    /// All its numbers as sentences, for a screen reader.
    [[nodiscard]] QString description() const;

    /// The notebook's largest count as a probability, without the cue and with it. Empty if there
    /// is no cue or no count.
    [[nodiscard]] QString comparison() const;

private:
    /// "P(Paper | It played Rock) = 9/12 = 75%". With no row, it is over all the rows.
    [[nodiscard]] QString probability(const Notebook &counts, int column,
                                      std::optional<int> row) const;
};

} // namespace jokenpo
