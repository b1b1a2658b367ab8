#include "ui/theme/colors.h"

#include <cmath>

namespace jokenpo {

QColor Colors::heat(double share) const
{
    const double hottest = text.lightnessF() > 0.5F ? 0.9 : 0.62;
    return blend(raised, accent, share * hottest);
}

Colors Colors::light()
{
    return {.window = 0xe7eaf6,
            .card = 0xffffff,
            .raised = 0xf0f2fb,
            .hover = 0xe0e4f8,
            .border = 0xc3c8e4,
            .text = 0x1b1e3c,
            .muted = 0x545a85,
            .accent = 0x4355e8,
            .accentText = 0xffffff,
            .good = 0x0c7f55,
            .bad = 0xc93a31,
            .gold = 0xf2a900,
            .guessed = 0x7a45e8,
            .guessedText = 0x6a35d8,
            .seats = {0x4355e8, 0xb83e14},
            .moves = {0xd47f00, 0x1f8fdb, 0xe4509a, 0x12a371, 0x8a66f0}};
}

Colors Colors::dark()
{
    return {.window = 0x13152a,
            .card = 0x1c2040,
            .raised = 0x282d56,
            .hover = 0x333969,
            .border = 0x3f4680,
            .text = 0xf2f3ff,
            .muted = 0xabb0d8,
            .accent = 0x4c5ff0,
            .accentText = 0xffffff,
            .good = 0x4ccb9a,
            .bad = 0xf2766c,
            .gold = 0xffd23f,
            .guessed = 0x8450f2,
            .guessedText = 0xc3a8ff,
            .seats = {0x8595ff, 0xff8552},
            .moves = {0xf2a93b, 0x5bb8f0, 0xf27bb4, 0x52d3a2, 0xb59cff}};
}

QColor textColorOn(const QColor &background)
{
    // The WCAG luminance at which black and white text have the same contrast.
    constexpr double balance = 0.179;
    const auto linear = [](float channel) { return std::pow(channel, 2.2); };
    const double luminance = 0.2126 * linear(background.redF())
                             + 0.7152 * linear(background.greenF())
                             + 0.0722 * linear(background.blueF());
    return luminance > balance ? Qt::black : Qt::white;
}

QColor blend(const QColor &from, const QColor &to, double amount)
{
    const auto share = static_cast<float>(amount);
    return QColor::fromRgbF(
        std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
        std::lerp(from.blueF(), to.blueF(), share), std::lerp(from.alphaF(), to.alphaF(), share));
}

} // namespace jokenpo
