#include "text/table_text.h"

#include "text/words.h"

namespace jokenpo {

QString TableText::cueName(Cue cue, Owner owner)
{
    const bool isMine = owner == Owner::Reader;
    const std::array names{tr("Nothing"), isMine ? tr("My last move") : tr("Its last move"),
                           isMine ? tr("The opponent's last move") : tr("Your last move"),
                           tr("Both last moves"), tr("The last result")};
    return names.at(static_cast<std::size_t>(cue));
}

QString TableText::rowName(TableShape shape, int row, Owner owner)
{
    const std::span<const Move> moves = movesOf(shape.variant);
    const auto index = static_cast<std::size_t>(row);
    const QString move = Words::moveName(moves[index % moves.size()]);
    const bool isMine = owner == Owner::Reader;
    switch (shape.cue) {
    case Cue::None:
        return tr("Any round");
    case Cue::OwnMove:
        return (isMine ? tr("I played %1") : tr("It played %1")).arg(move);
    case Cue::TheirMove:
        return (isMine ? tr("They played %1") : tr("You played %1")).arg(move);
    case Cue::BothMoves:
        return (isMine ? tr("Me: %1, them: %2") : tr("It: %1, you: %2"))
            .arg(Words::moveName(moves[index / moves.size()]), move);
    case Cue::Result:
        break;
    }
    return (isMine ? std::array{tr("I won"), tr("I tied"), tr("I lost")}
                   : std::array{tr("It won"), tr("It tied"), tr("It lost")})
        .at(index);
}

QString TableText::columnName(TableShape shape, int column)
{
    if (shape.cue == Cue::Result)
        return std::array{tr("Stay"), tr("Up"), tr("Down")}.at(column);
    return Words::moveName(movesOf(shape.variant)[column]);
}

QString TableText::shiftLegend()
{
    return tr("Up is a move that beats the last one, as from Rock to Paper. Down is a move that "
              "loses to it.");
}

} // namespace jokenpo
