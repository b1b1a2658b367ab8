add_library(jokenpo_champion STATIC
    champion_bot.cpp champion_bot.h
    council.cpp council.h
    experts.cpp experts.h
    fitted_sum.cpp fitted_sum.h
    judge.cpp judge.h
    judge_gradient.cpp
    judge_weights.cpp judge_weights.h
    league.cpp league.h
    methods.cpp methods.h
    panel.h
    precedents.cpp precedents.h
    predictors.cpp predictors.h
    row.h
    switchers.cpp switchers.h
    track_records.cpp track_records.h
    votes.cpp votes.h
)
target_link_libraries(jokenpo_champion PUBLIC jokenpo_reading)
target_compile_options(jokenpo_champion PRIVATE ${always_optimised})

# Sums and maxima vectorise only if their order may change.
target_compile_options(jokenpo_champion PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-fassociative-math -ffinite-math-only -fno-math-errno
                                   -fno-signed-zeros -fno-trapping-math>)

# The choice at start-up runs before a sanitizer is ready.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
    __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
    int zero() { return 0; }
    int main() { return zero(); }
]] JOKENPO_HAS_TARGET_CLONES)
if(JOKENPO_HAS_TARGET_CLONES AND NOT JOKENPO_SANITIZE)
    target_compile_definitions(jokenpo_champion PRIVATE JOKENPO_HAS_TARGET_CLONES)
endif()
