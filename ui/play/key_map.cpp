#include "ui/play/key_map.h"

#include "ui/keyboard/keyboard_layout.h"

namespace jokenpo {
namespace {

QChar usKeyFor(PlayMode mode, Seat seat, Move move)
{
    static constexpr QStringView digits = u"12345";
    static constexpr PerSeat<QStringView> letters{u"ASDFG", u"YUIOP"};
    return (mode == PlayMode::TwoPeople ? letters[seat] : digits)[static_cast<int>(move)];
}

} // namespace

QChar keyLabelFor(PlayMode mode, Seat seat, Move move)
{
    return KeyboardLayout::instance().labelAt(usKeyFor(mode, seat, move));
}

std::optional<Throw> throwFor(const MatchConfig &config, int key)
{
    for (const Seat seat : bothSeats) {
        for (const Move move : movesOf(config.rules.variant)) {
            // The Qt::Key of a digit or a letter equals the code of its upper-case character.
            if (config.players[seat].isPerson()
                && int{usKeyFor(config.players.mode(), seat, move).unicode()} == key)
                return Throw{seat, move};
        }
    }
    return std::nullopt;
}

} // namespace jokenpo
