add_compile_options(${lightly_optimised})

add_library(jokenpo_console STATIC console.cpp console.h)
target_precompile_headers(jokenpo_console REUSE_FROM jokenpo_text)
target_link_libraries(jokenpo_console PUBLIC jokenpo_external)

qt_add_executable(jokenpo-cli
    analyze_command.cpp
    arguments.cpp arguments.h
    check_command.cpp
    command_table.cpp command_table.h
    commands.h
    compare_command.cpp
    file_tells.cpp file_tells.h
    help.cpp
    history_commands.cpp
    job.cpp job.h
    json_report.cpp json_report.h
    kept_tournament.cpp kept_tournament.h
    kit_command.cpp
    list_command.cpp
    main.cpp
    picks.cpp picks.h
    play_commands.cpp
)
target_precompile_headers(jokenpo-cli REUSE_FROM jokenpo_text)
target_compile_definitions(jokenpo-cli PRIVATE JOKENPO_VERSION="${PROJECT_VERSION}")
target_link_libraries(jokenpo-cli PRIVATE jokenpo_console jokenpo_history jokenpo_tournament)
