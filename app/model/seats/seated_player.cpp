#include "model/seats/seated_player.h"

#include "model/seats/in_process_seat.h"
#include "model/seats/keyboard_seat.h"
#include "model/seats/program_seat.h"

namespace jokenpo {

void SeatedPlayer::dismiss()
{
    blockSignals(true);
    deleteLater();
}

SeatedPlayer *seatPlayer(MatchStart &match, Seat seat, QObject *parent)
{
    const PlayerRef &player = match.config.players[seat];
    SeatedPlayer *seated = nullptr;
    if (player.isPerson())
        seated = new KeyboardSeat;
    else if (match.bots[seat])
        seated = new InProcessSeat(std::move(match.bots[seat]));
    else
        seated = new ProgramSeat(player, match.seatingOf(seat));
    seated->setParent(parent);
    return seated;
}

} // namespace jokenpo
