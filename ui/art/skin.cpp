#include "ui/art/skin.h"

#include "model/settings/preferences.h"
#include "ui/theme/theme.h"

namespace jokenpo {

Skin Skin::ofTone(int tone)
{
    static const std::array<Skin, skinToneCount> tones{{
        {0xffe6d5, 0xf2c0a6},
        {0xffd6ab, 0xeeab79},
        {0xe9b47f, 0xcf9059},
        {0xc68a55, 0xa76b3b},
        {0xa36b40, 0x85502c},
        {0x7d4e31, 0x613a22},
    }};
    return tone == robotTone ? Skin{0xe6ecfd, 0xadb8de, true} : tones.at(tone);
}

int Skin::toneOf(const Players &players, Seat seat)
{
    return players[seat].isPerson() ? Theme::instance().skinTone(seat) : robotTone;
}

Skin Skin::tinted(const QColor &tint) const
{
    return {blend(lit, tint.rgb(), tint.alphaF()), blend(shaded, tint.rgb(), tint.alphaF()),
            isRobot};
}

} // namespace jokenpo
