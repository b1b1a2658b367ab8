add_library(jokenpo_mind_reader STATIC
    clues.cpp clues.h
    contexts.h
    fading_table.h
    forecaster.cpp forecaster.h
    mind_reader_bot.cpp mind_reader_bot.h
    weights.cpp weights.h
)
target_link_libraries(jokenpo_mind_reader PUBLIC jokenpo_reading)
target_compile_options(jokenpo_mind_reader PRIVATE ${always_optimised})
