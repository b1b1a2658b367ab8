#pragma once

#include "analysis/tells.h"

#include <QCoreApplication>

namespace jokenpo {

/// A table that counts a player's choices. Each row is a situation, such as "after a win", and each
/// column is a choice.
struct Breakdown
{
    struct Row
    {
        QString label;
        std::vector<int> counts; ///< One count for each column.
    };

    QString title;
    QStringList columns;
    /// Whether the columns are the variant's moves. If not, they are repeat, up and down, which
    /// TellsText::key() explains.
    bool isByMove = false;
    std::vector<Row> rows;
};

/// Describes a player's habits in the current language, as plain text.
class TellsText
{
    Q_DECLARE_TR_FUNCTIONS(TellsText)

public:
    /// `subject` is you() or the player's name. `log` must outlive this object.
    TellsText(const MoveLog &log, QString subject);

    static QString you();

    /// A summary that says how many tells were found, or why there are none.
    [[nodiscard]] QString verdict(const std::vector<Tell> &tells) const;

    /// How the verdict was reached.
    [[nodiscard]] QString method() const;

    [[nodiscard]] QString sentence(const Tell &tell) const;

    /// The same in two sentences: what the player did, and how often.
    [[nodiscard]] QString claim(const Tell &tell) const;
    static QString frequency(const Tell &tell);
    /// A shorter one about "you", with no capital letter, to follow a colon.
    static QString clause(const Tell &tell, Variant variant);

    [[nodiscard]] QString tip(const Tell &tell) const;

    [[nodiscard]] std::vector<Breakdown> breakdowns() const;

    // These three are among the breakdowns().
    [[nodiscard]] Breakdown replies() const;
    [[nodiscard]] Breakdown results() const;
    [[nodiscard]] Breakdown cycles() const;

    /// A row for each pair of different moves.
    [[nodiscard]] Breakdown afterTwoMoves() const;

    /// How often each move was followed by each move.
    [[nodiscard]] Breakdown transitions() const;

    /// A sentence that explains "up" (a switch to a move that beats the previous one) and "down" (a
    /// switch to one that loses to it).
    static QString key();

    /// The player's lead, and whether luck alone would explain it.
    [[nodiscard]] QString leadVerdict() const;

    /// The range of leads that leadVerdict() puts down to luck.
    [[nodiscard]] QString chanceLeadRange() const;

private:
    static QString occasion(const Pattern &pattern);
    static QString action(const Pattern &pattern, Variant variant);
    static QString howOften(const Tell &tell);
    static QString againstChance(const Tell &tell);
    [[nodiscard]] std::optional<int> payoffOf(std::optional<Move> one,
                                              std::optional<Move> other) const;
    [[nodiscard]] Breakdown byMove(const QString &title) const;
    static Breakdown byStep(const QString &title);
    [[nodiscard]] Breakdown::Row movesAfter(const QString &label,
                                            const MoveLog::Filter &filter) const;
    [[nodiscard]] Breakdown::Row stepsAfter(const QString &label,
                                            const MoveLog::Filter &filter) const;

    const MoveLog &m_log;
    QString m_subject;
};

} // namespace jokenpo
