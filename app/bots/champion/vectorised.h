#pragma once

namespace jokenpo::champion {

#ifdef JOKENPO_CHOOSES_VECTOR_WIDTH

template <typename Work>
[[gnu::flatten, gnu::target("avx512f,avx512bw,avx512dq,avx512vl")]] auto withAvx512(Work work)
{
    return work();
}

template <typename Work>
[[gnu::flatten, gnu::target("avx2")]] auto withAvx2(Work work)
{
    return work();
}

#endif

/// Runs `work` with the widest vector instructions that this processor has. It is compiled once for
/// each width, with all that it calls. GCC's target_clones would do the same, but not on Windows.
template <typename Work>
auto vectorised(Work work)
{
#ifdef JOKENPO_CHOOSES_VECTOR_WIDTH
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
        && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return withAvx512(work);
    if (__builtin_cpu_supports("avx2"))
        return withAvx2(work);
#endif
    return work();
}

} // namespace jokenpo::champion
