#pragma once

#include <array>
#include <cstddef>

namespace jokenpo {

/// An array indexed by an enum whose values run from 0 to Size - 1.
template <typename Key, typename Value, std::size_t Size>
struct EnumArray
{
    std::array<Value, Size> values{};

    constexpr Value &operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value &operator[](Key key) const
    {
        return values[static_cast<std::size_t>(key)];
    }

    bool operator==(const EnumArray &) const = default;
};

} // namespace jokenpo
