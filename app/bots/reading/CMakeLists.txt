add_library(jokenpo_reading STATIC
    guard.cpp guard.h
    habit_log.cpp habit_log.h
    reading_bot.cpp reading_bot.h
    reasoning.cpp reasoning.h
    trail.cpp trail.h
    weight_file.cpp weight_file.h
    wheel.cpp wheel.h
)
target_link_libraries(jokenpo_reading PUBLIC jokenpo_core)
target_compile_options(jokenpo_reading PRIVATE ${always_optimised})
