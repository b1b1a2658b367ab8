#include "players/players.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PlayMode Players::mode() const
{
    const auto &[one, two] = values;
    if (one.isPerson() != two.isPerson())
        return PlayMode::Solo;
    return one.isPerson() ? PlayMode::TwoPeople : PlayMode::Watch;
}

std::optional<Seat> Players::soloSeat() const
{
    if (mode() != PlayMode::Solo)
        return std::nullopt;
    return (*this)[Seat::One].isPerson() ? Seat::One : Seat::Two;
}

bool Players::isYou(Seat seat) const
{
    return soloSeat() == seat && (*this)[seat].name().isEmpty();
}

QString Players::idOf(Seat seat) const
{
    const PlayerRef &player = (*this)[seat];
    if (mode() == PlayMode::TwoPeople && player.name().isEmpty())
        return u"seat:%1"_s.arg(numberOf(seat));
    return player.id();
}

QString Players::nameOf(Seat seat) const
{
    QString name = bareNameOf(seat);
    if (name != bareNameOf(opponentOf(seat)))
        return name;
    return u"%1 (%2)"_s.arg(name, Words::number(numberOf(seat)));
}

QString Players::bareNameOf(Seat seat) const
{
    const PlayerRef &player = (*this)[seat];
    return player == PlayerRef::person() ? defaultNameOf(seat) : player.displayName();
}

QString Players::defaultNameOf(Seat seat) const
{
    return soloSeat() == seat ? PlayerRef::person().displayName()
                              : tr("Player %1").arg(numberOf(seat));
}

} // namespace jokenpo
