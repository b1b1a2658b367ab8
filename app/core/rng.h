#pragma once

#include <cstdint>
#include <iterator>

namespace jokenpo {

using Seed = std::uint64_t;

/// An independent seed for each `stream`, such as a seat or a round. It is not a secure hash.
Seed deriveSeed(Seed seed, std::uint64_t stream);

/// The SplitMix64 generator. It avoids the standard distributions, whose results differ between
/// standard libraries.
class Rng
{
public:
    explicit Rng(Seed seed)
        : m_state(seed)
    {
    }

    std::uint64_t next();

    /// Uniform in [0, bound). `bound` must be positive.
    std::uint64_t below(std::uint64_t bound);

    /// Uniform in [0, 1).
    double fraction();

    /// A uniformly drawn element of a range that is not empty.
    template <typename Range>
    auto pick(const Range &range)
    {
        return range[below(std::size(range))];
    }

private:
    std::uint64_t m_state;
};

} // namespace jokenpo
