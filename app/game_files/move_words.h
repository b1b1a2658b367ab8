#pragma once

#include "core/move.h"

#include <QCoreApplication>
#include <QHash>

#include <optional>

namespace jokenpo {

/// Lower case, with no accents and nothing invisible: the form in which words are compared.
QString folded(const QString &text);

/// What a cell says where a move should be.
struct MoveCell
{
    std::optional<Move> move;
    bool isUnknown = false; ///< If neither, the cell says that no move was made.
};

/// How a file spells its moves: their names in English, Portuguese and Spanish, and any codes that
/// have been explained. It never guesses a code.
class MoveWords
{
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    MoveWords();

    /// An empty `move` means that none was made.
    void define(const QString &code, std::optional<Move> move);

    /// Takes "1=rock,2=paper,0=none". Throws Error if it cannot be understood.
    void defineAll(const QString &list);

    /// Takes R, P and S for the English initials, unless some letter has been given a move.
    void allowInitials();

    [[nodiscard]] MoveCell read(QByteArrayView cell) const;

private:
    QHash<QString, MoveCell> m_words;
    bool m_hasLetters = false;
    mutable QHash<QByteArray, MoveCell> m_seen; ///< Folding is slow, and files repeat a few words.
};

} // namespace jokenpo
