#pragma once

#include "game_files/round_collector.h"

#include <QSet>

#include <deque>

namespace jokenpo {

/// Makes rounds out of a file with a row for each player. Two rows make a round if they have the
/// same game and round, and different names. They need not be next to each other.
class RowPairer
{
    Q_DECLARE_TR_FUNCTIONS(RowPairer)

public:
    struct Pair
    {
        LoggedRound round;     ///< Its views last until the next call.
        bool isPlayed = false; ///< False if either move was missing.
    };

    /// `layout` must outlive it.
    explicit RowPairer(const FileLayout &layout);

    /// Returns the round that this row completes, if it does.
    std::optional<Pair> add(const CsvRow &row, std::optional<Move> move);

    /// The lines of the rows that found no partner, in no order.
    [[nodiscard]] std::vector<int> unpairedLines() const;

    /// Throws ReadingError if the rows are more likely those of people who each played alone.
    void requireOpponents() const;

    /// `isSideChosen` says that the user has settled who the player is.
    [[nodiscard]] std::vector<Doubt> doubts(bool isSideChosen) const;

private:
    struct Half
    {
        int line = 0;
        QByteArray name;
        std::optional<Move> move;
        bool isBot = false;
    };

    [[nodiscard]] bool isBotRow(const CsvRow &row) const;
    bool isPlayer(const Half &first, const Half &second);

    const FileLayout &m_layout;
    QByteArray m_game;
    std::optional<qint64> m_round;
    QHash<QByteArray, std::deque<Half>> m_waiting; ///< By game and round.
    QHash<QByteArray, QByteArray> m_playerOfPair;
    QByteArray m_lastKey;
    QByteArray m_lastPair;
    PerSeat<Half> m_halves;
    QString m_guessedPlayer; ///< The first who was made the player only for coming first.
    QSet<QByteArray> m_namesInGame;
    bool m_hasCrowdedGame = false;
    bool m_hasHalvesApart = false; ///< Whether the two rows of some round are not neighbours.
    int m_lastLine = 0;
    int m_crowdedLine = 0; ///< Where a round first had more than two players.
};

} // namespace jokenpo
