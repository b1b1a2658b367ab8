#include "text/table_text.h"

#include "text/words.h"

namespace jokenpo {

QString TableText::cueName(Cue cue, Against against)
{
    const std::array names{tr("Nothing"), tr("Its last move"),
                           against == Against::You ? tr("Your last move")
                                                   : tr("The opponent's last move"),
                           tr("Both last moves"), tr("The last result")};
    return names.at(static_cast<std::size_t>(cue));
}

QString TableText::rowName(TableShape shape, int row, Against against)
{
    const std::span<const Move> moves = movesOf(shape.variant);
    const auto index = static_cast<std::size_t>(row);
    const QString move = Words::moveName(moves[index % moves.size()]);
    const bool isYou = against == Against::You;
    switch (shape.cue) {
    case Cue::None:
        return tr("Any round");
    case Cue::OwnMove:
        return tr("It played %1").arg(move);
    case Cue::TheirMove:
        return (isYou ? tr("You played %1") : tr("They played %1")).arg(move);
    case Cue::BothMoves:
        return (isYou ? tr("It: %1, you: %2") : tr("It: %1, they: %2"))
            .arg(Words::moveName(moves[index / moves.size()]), move);
    case Cue::Result:
        break;
    }
    return std::array{tr("It won"), tr("It tied"), tr("It lost")}.at(index);
}

QString TableText::columnName(TableShape shape, int column)
{
    if (shape.cue == Cue::Result)
        return std::array{tr("Stay"), tr("Up"), tr("Down")}.at(column);
    return Words::moveName(movesOf(shape.variant)[column]);
}

QString TableText::shiftLegend()
{
    return tr("Up is a move that beats its last one, as from Rock to Paper. Down is a move that "
              "loses to it.");
}

} // namespace jokenpo
