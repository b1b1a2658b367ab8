#pragma once

#include "challenges/puzzle.h"

#include <QCoreApplication>

namespace jokenpo {

/// Puts rules into words, as the bot would say them.
class RuleText
{
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// What follows "If": "I won the last round".
    static QString condition(Condition condition);
    /// "Rock", or "what beats", which a source follows.
    static QString kind(Action::Kind kind);
    static QString source(Action::Source source);
    static QString sentence(const Rule &rule);

    /// Why a call was wrong.
    static QString objection(const Objection &objection, int level);
    /// What this many hints, at least one, have given away.
    static QString hint(const Rule &rule, int count);

private:
    static QString action(const Action &action);
};

} // namespace jokenpo
