add_library(jokenpo_bots STATIC
    beat_last_bot.h
    catalogue.cpp catalogue.h
    copycat_bot.h
    cycle_bot.h
    frequency_bot.h
    guessing_bot.cpp guessing_bot.h
    history_match_bot.cpp history_match_bot.h
    random_bot.h
    reaction_matrix_bot.cpp reaction_matrix_bot.h
    rock_bot.h
    win_stay_bot.h
)
target_link_libraries(jokenpo_bots PUBLIC jokenpo_core)
