#pragma once

#include "game_files/reading_error.h"

#include <QSet>

namespace jokenpo {

/// The different words that stand in a file where moves should be.
class UnknownWords
{
    Q_DECLARE_TR_FUNCTIONS(UnknownWords)

public:
    /// A column with more than this is no column of moves, and listing the rest would help nobody.
    static constexpr int maxListed = 100;

    void add(QByteArrayView cell, int line);

    /// Moves the other's words here.
    void take(UnknownWords &other);

    [[nodiscard]] bool isEmpty() const { return m_words.empty(); }

    /// Lists them all. There must be at least one.
    [[nodiscard]] ReadingError error() const;

private:
    struct Word
    {
        QString text;
        int line = 0;
    };

    void addWord(const Word &word);

    std::vector<Word> m_words;
    QSet<QByteArray> m_cells; ///< Folding is slow, and files repeat a few words.
    QSet<QString> m_folded;
    bool m_hasMore = false;
};

} // namespace jokenpo
