#pragma once

#include "challenges/table_call.h"

#include <QCoreApplication>

namespace jokenpo {

/// What the notebook's panel says of a bot that is counted, or that is in disguise.
class NotebookText
{
    Q_DECLARE_TR_FUNCTIONS(NotebookText)

public:
    NotebookText(ChallengeId id, const ChallengeOpponent &opponent)
        : m_id(id)
        , m_opponent(opponent)
    {
    }

    [[nodiscard]] QString instruction() const;
    /// The rows of a call by this cue.
    [[nodiscard]] QStringList callRows(Cue cue) const;
    /// What must happen before a call.
    [[nodiscard]] QString notYet() const;
    [[nodiscard]] QString objection(const TableCall::Objection &objection) const;
    /// The first `count` hints.
    [[nodiscard]] QString hints(int count) const;
    /// What the bot was doing, for when it is over.
    [[nodiscard]] QString trick() const;

private:
    [[nodiscard]] QString cueHint() const;
    [[nodiscard]] QString moveHint() const;

    ChallengeId m_id;
    const ChallengeOpponent &m_opponent;
};

} // namespace jokenpo
