add_library(jokenpo_mind_reader STATIC
    contexts.h
    decaying_mean_table.h
    feature_tracker.cpp feature_tracker.h
    forecaster.cpp forecaster.h
    mind_reader_bot.cpp mind_reader_bot.h
    weights.cpp weights.h
)
target_link_libraries(jokenpo_mind_reader PUBLIC jokenpo_forecasting)
target_compile_options(jokenpo_mind_reader PRIVATE ${always_optimised})
