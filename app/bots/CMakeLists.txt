add_library(jokenpo_bots STATIC
    catalogue.cpp catalogue.h
    cycle_bot.h
    random_bot.h
    reaction_matrix_bot.cpp reaction_matrix_bot.h
    rock_bot.h
)
target_link_libraries(jokenpo_bots PUBLIC jokenpo_core)
