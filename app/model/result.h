#pragma once

#include "core/progress.h"
#include "text/error.h"

#include <variant>

namespace jokenpo {

/// A value, or the Error that prevented it.
///
/// No exception leaves the model. A call that finishes at once returns a Result, and a model that
/// works in the background emits `failed(Error)`.
template <typename Value = std::monostate>
class [[nodiscard]] Result
{
public:
    Result() = default;

    Result(Value value)
        : m_content(std::move(value))
    {
    }

    Result(Error error)
        : m_content(std::move(error))
    {
    }

    explicit operator bool() const { return std::holds_alternative<Value>(m_content); }

    Value &operator*() { return std::get<Value>(m_content); }
    const Value &operator*() const { return std::get<Value>(m_content); }
    Value *operator->() { return &**this; }
    const Value *operator->() const { return &**this; }

    /// Its message is empty if there was no error.
    [[nodiscard]] Error error() const
    {
        const Error *error = std::get_if<Error>(&m_content);
        return error ? *error : Error{};
    }

private:
    std::variant<Value, Error> m_content;
};

/// Runs `work`, and turns any exception but Cancelled into a Result.
template <typename Work>
auto attempt(const Work &work)
{
    using Returned = std::invoke_result_t<Work>;
    using Wrapped = Result<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            work();
            return Wrapped();
        } else {
            return Wrapped(work());
        }
    } catch (const Cancelled &) {
        throw;
    } catch (...) {
        return Wrapped(Error::fromCurrentException());
    }
}

} // namespace jokenpo
