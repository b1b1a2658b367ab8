#pragma once

#include "core/reasons.h"

#include <QCoreApplication>

namespace jokenpo {

/// One reason for a forecast, in the current language. All of it is plain text.
class ReasonText
{
    Q_DECLARE_TR_FUNCTIONS(ReasonText)

public:
    /// `subject` is whose moves are forecast: "you" or a name.
    ReasonText(const Reason &reason, QString subject, int roundNumber);

    /// The topic in a word or two.
    [[nodiscard]] QString heading() const;

    /// "After a loss, you switched to the move that would have won: 14 times in 19."
    [[nodiscard]] QString sentence() const;

private:
    [[nodiscard]] QString hunch() const;

    const Reason &m_reason;
    QString m_subject;
    int m_roundNumber;
};

} // namespace jokenpo
