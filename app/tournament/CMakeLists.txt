add_library(jokenpo_tournament STATIC
    archive.cpp archive.h
    class_report.cpp class_report.h
    comparison.cpp comparison.h
    counter_play.cpp counter_play.h
    earlier_matches.cpp earlier_matches.h
    entrant_page.cpp entrant_page.h
    entrant_record.cpp entrant_record.h
    grade_sheet.cpp grade_sheet.h
    habits_section.cpp habits_section.h
    html.cpp html.h
    referee.cpp referee.h
    match_record.cpp match_record.h
    plan.cpp plan.h
    report.cpp report.h
    roster.cpp roster.h
    run_control.h
    runner.cpp runner.h
    standings.cpp standings.h
)
qt_add_resources(jokenpo_tournament report_style
    PREFIX /report
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/report.css
)
set_target_properties(jokenpo_tournament PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_tournament PUBLIC jokenpo_game_files jokenpo_players)
target_compile_options(jokenpo_tournament PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_tournament REUSE_FROM jokenpo_text)
