add_library(jokenpo_champion STATIC
    champion_bot.cpp champion_bot.h
    ensemble.cpp ensemble.h
    expert_stats.cpp expert_stats.h
    experts.cpp experts.h
    fitted_sum.cpp fitted_sum.h
    gating_gradient.cpp
    gating_network.cpp gating_network.h
    gating_weights.cpp gating_weights.h
    history_matcher.cpp history_matcher.h
    methods.cpp methods.h
    predictors.cpp predictors.h
    row.h
    score_matrix.h
    switcher_configs.cpp switcher_configs.h
    switcher_set.cpp switcher_set.h
    votes.cpp votes.h
)
target_link_libraries(jokenpo_champion PUBLIC jokenpo_forecasting)
target_compile_options(jokenpo_champion PRIVATE ${always_optimised})

# These let the compiler vectorise maxima and square roots. None of them changes how a result rounds.
target_compile_options(jokenpo_champion PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-ffinite-math-only -fno-math-errno -fno-signed-zeros
                                   -fno-trapping-math>)

# No clones under a sanitizer: the code that picks one runs before the sanitizer is initialised.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
    __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
    int zero() { return 0; }
    int main() { return zero(); }
]] JOKENPO_HAS_TARGET_CLONES)
if(JOKENPO_HAS_TARGET_CLONES AND NOT JOKENPO_SANITIZE)
    target_compile_definitions(jokenpo_champion PRIVATE JOKENPO_HAS_TARGET_CLONES)
endif()
