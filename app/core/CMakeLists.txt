add_library(jokenpo_core STATIC
    bet.cpp bet.h
    bot.cpp bot.h
    enum_array.h
    explanation.h
    forecast.cpp forecast.h
    match.cpp match.h
    match_rules.cpp match_rules.h
    move.cpp move.h
    move_letters.cpp move_letters.h
    progress.cpp progress.h
    reasons.h
    recorded_game.h
    rng.cpp rng.h
    scoring.cpp scoring.h
    seat.h
    variant.cpp variant.h
)
target_include_directories(jokenpo_core PUBLIC ${PROJECT_SOURCE_DIR}/app)
