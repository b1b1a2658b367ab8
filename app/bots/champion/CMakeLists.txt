add_library(jokenpo_champion STATIC
    champion_bot.cpp champion_bot.h
    ensemble.cpp ensemble.h
    expert_stats.cpp expert_stats.h
    fitted_sum.cpp fitted_sum.h
    gating_gradient.cpp
    gating_network.cpp gating_network.h
    gating_weights.cpp gating_weights.h
    history_matcher.cpp history_matcher.h
    methods.cpp methods.h
    per_expert.h
    predictors.cpp predictors.h
    score_matrix.h
    switcher_configs.cpp
    switcher_set.cpp switcher_set.h
    vectorised.h
    votes.cpp votes.h
)
target_link_libraries(jokenpo_champion PUBLIC jokenpo_forecasting)
target_compile_options(jokenpo_champion PRIVATE ${always_optimised})

# These let the compiler vectorise maxima and square roots. None of them changes how a result rounds.
target_compile_options(jokenpo_champion PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-ffinite-math-only -fno-math-errno -fno-signed-zeros
                                   -fno-trapping-math>)

# See vectorised.h. A sanitizer's build does without it, which compiles much sooner.
if(MINGW)
    # MinGW's GCC does not align the stack for wide vectors, so they must be moved as unaligned.
    set(CMAKE_REQUIRED_FLAGS -Wa,-muse-unaligned-vector-move)
endif()
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
    __attribute__((target("avx512f"))) int zero() { return 0; }
    int main() { return __builtin_cpu_supports("avx512f") ? zero() : 0; }
]] JOKENPO_CHOOSES_VECTOR_WIDTH)
if(JOKENPO_CHOOSES_VECTOR_WIDTH AND NOT JOKENPO_SANITIZE)
    target_compile_definitions(jokenpo_champion PRIVATE JOKENPO_CHOOSES_VECTOR_WIDTH)
    target_compile_options(jokenpo_champion PRIVATE ${CMAKE_REQUIRED_FLAGS})
endif()
