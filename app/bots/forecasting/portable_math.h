#pragma once

#include <cmath>

// Each system's library rounds the last bit of these functions in its own way. Computed as doubles
// and rounded to floats, they agree, so that a seed gives the same match on every system.

namespace jokenpo::portable {

inline float exp(float x)
{
    return static_cast<float>(std::exp(double{x}));
}

inline float log(float x)
{
    return static_cast<float>(std::log(double{x}));
}

inline float pow(float base, float exponent)
{
    return static_cast<float>(std::pow(double{base}, double{exponent}));
}

} // namespace jokenpo::portable
