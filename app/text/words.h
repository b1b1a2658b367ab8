#pragma once

#include "bots/registry.h"

#include <QCoreApplication>

namespace jokenpo {

/// The game's vocabulary in the current language.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString moveName(Move move);

    /// "Scissors cut Paper". Empty unless `winner` beats `loser`.
    static QString verbPhrase(Move winner, Move loser);

    /// The verb phrase for two moves in either order, or "Rock against Rock".
    static QString clash(Move one, Move two);

    /// "Rock, Paper and Scissors".
    static QString moveList(std::span<const Move> moves);

    /// "Simple scoring" and "Streak scoring", in the order of the enum.
    static QStringList scoringNames();

    static QString translated(const Translatable &text);

    /// With the language's thousands separator and a true minus sign.
    static QString number(qint64 value);
    static QString decimal(double value, int places);
    /// "2–3".
    static QString score(int one, int two);

    /// A probability as a whole percentage.
    static QString percent(double probability);

    /// "Rock 18%, Paper 65%, Scissors 18%".
    static QString percentages(Variant variant, const Forecast &forecast);
};

} // namespace jokenpo
