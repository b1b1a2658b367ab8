add_library(jokenpo_tournament STATIC
    archive.cpp archive.h
    class_report.cpp class_report.h
    comparison.cpp comparison.h
    earlier_matches.cpp earlier_matches.h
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
target_compile_options(jokenpo_tournament PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_tournament REUSE_FROM jokenpo_text)
