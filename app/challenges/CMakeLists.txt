add_library(jokenpo_challenges STATIC
    challenge.cpp challenge.h
    challenge_opponent.cpp challenge_opponent.h
    challenge_run.cpp challenge_run.h
    goal_progress.cpp goal_progress.h
    notebook.cpp notebook.h
    puzzle.cpp puzzle.h
    rule_levels.cpp rule_levels.h
    table_call.cpp table_call.h
)
target_link_libraries(jokenpo_challenges PUBLIC jokenpo_bots)
target_compile_options(jokenpo_challenges PRIVATE ${always_optimised})
