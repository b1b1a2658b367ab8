#pragma once

#include "analysis/tells.h"

#include <QCoreApplication>

namespace jokenpo {

/// How a player's choices split, on each of a few occasions.
struct Breakdown
{
    struct Row
    {
        QString label;
        std::vector<int> counts; ///< By column.
    };

    QString title;
    QStringList columns;
    bool isByMove =
        false; ///< The columns are the variant's moves, and otherwise repeat, up and down.
    std::vector<Row> rows;
};

/// A player's habits in the current language. All of it is plain text.
class TellsText
{
    Q_DECLARE_TR_FUNCTIONS(TellsText)

public:
    /// `subject` is "you" or a name, and `log` must outlive it.
    TellsText(const MoveLog &log, QString subject);

    /// What was found, or why nothing was.
    [[nodiscard]] QString verdict(const std::vector<Tell> &tells) const;

    [[nodiscard]] QString sentence(const Tell &tell) const;
    [[nodiscard]] QString tip(const Tell &tell) const;

    [[nodiscard]] std::vector<Breakdown> breakdowns() const;

    /// From each move to the next.
    [[nodiscard]] Breakdown transitions() const;

    /// What "up" and "down" mean.
    static QString key();

    /// The score against what luck alone would give.
    [[nodiscard]] QString luck() const;

private:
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
