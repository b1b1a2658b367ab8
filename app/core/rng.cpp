#include "core/rng.h"

namespace jokenpo {

Seed deriveSeed(Seed seed, std::uint64_t stream)
{
    return Rng(Rng(seed).next() ^ stream).next();
}

std::uint64_t Rng::next()
{
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = m_state;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

std::uint64_t Rng::below(std::uint64_t bound)
{
    // The remainder's bias is under bound / 2^64: no match is long enough to show it.
    return next() % bound;
}

double Rng::fraction()
{
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

} // namespace jokenpo
