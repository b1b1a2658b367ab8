add_library(jokenpo_tournament STATIC
    archive.cpp archive.h
    match_player.cpp match_player.h
    match_record.cpp match_record.h
    plan.cpp plan.h
    report.cpp report.h
    roster.cpp roster.h
    run_control.cpp run_control.h
    runner.cpp runner.h
    standings.cpp standings.h
)
set_target_properties(jokenpo_tournament PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_tournament PUBLIC jokenpo_game_files jokenpo_players)
