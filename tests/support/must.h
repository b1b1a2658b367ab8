#pragma once

#include <optional>
#include <stdexcept>

namespace jokenpo::test {

/// The value that must be there; otherwise the test fails with an exception.
template <typename Value>
Value must(std::optional<Value> optional)
{
    if (!optional)
        throw std::runtime_error("a value is missing");
    return std::move(*optional);
}

} // namespace jokenpo::test
