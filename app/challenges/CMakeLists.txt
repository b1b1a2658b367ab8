add_library(jokenpo_challenges STATIC
    challenge.cpp challenge.h
    challenge_opponent.cpp challenge_opponent.h
    goal_progress.cpp goal_progress.h
    notebook.cpp notebook.h
)
target_link_libraries(jokenpo_challenges PUBLIC jokenpo_analysis jokenpo_bots)
