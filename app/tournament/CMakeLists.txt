add_library(jokenpo_tournament STATIC
    archive.cpp archive.h
    checking/bot_check.cpp checking/bot_check.h
    checking/checker.cpp checking/checker.h
    class_report.cpp class_report.h
    comparison.cpp comparison.h
    earlier_matches.cpp earlier_matches.h
    entrant_page.cpp entrant_page.h
    entrant_record.cpp entrant_record.h
    grade_sheet.cpp grade_sheet.h
    grading/feedback_zip.cpp grading/feedback_zip.h
    grading/grade.cpp grading/grade.h
    grading/kit.cpp grading/kit.h
    grading/rubric.cpp grading/rubric.h
    grading/worksheet.cpp grading/worksheet.h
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
qt_add_resources(jokenpo_tournament reports
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/report.css ${PROJECT_SOURCE_DIR}/resources/kit/test_bot.py
)
set_target_properties(jokenpo_tournament PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_tournament PUBLIC jokenpo_game_files jokenpo_players PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_tournament PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_tournament REUSE_FROM jokenpo_text)
