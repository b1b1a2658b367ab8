add_library(jokenpo_forecasting STATIC
    forecasting_bot.cpp forecasting_bot.h
    guard.cpp guard.h
    habit_log.cpp habit_log.h
    move_cycle.cpp move_cycle.h
    portable_math.h
    reasoning.cpp reasoning.h
    recent_rounds.cpp recent_rounds.h
    weight_file.cpp weight_file.h
)
target_link_libraries(jokenpo_forecasting PUBLIC jokenpo_core)
target_compile_options(jokenpo_forecasting PRIVATE ${always_optimised})
