#pragma once

#include <QString>

#include <array>
#include <optional>

namespace jokenpo {

/// The value of an enum whose id in data is `word`, in any letter case.
template <typename Enum, std::size_t Size>
std::optional<Enum> fromId(QStringView word, const std::array<Enum, Size> &values,
                           const char *(*idOf)(Enum))
{
    for (const Enum value : values) {
        if (word.compare(QLatin1StringView(idOf(value)), Qt::CaseInsensitive) == 0)
            return value;
    }
    return std::nullopt;
}

} // namespace jokenpo
