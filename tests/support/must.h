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

/// The same for a model's Result, with its error's message.
template <typename Result>
    requires requires(Result result) { result.error().message; }
auto must(Result result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    return std::move(*result);
}

} // namespace jokenpo::test
