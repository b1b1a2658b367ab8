find_package(Qt6 REQUIRED COMPONENTS Network Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Tests spend their time in the product, so their own code is compiled for a quick build.
set(quick_build $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
set(test_seconds 300)
if(JOKENPO_SANITIZE)
    set(test_seconds 3600) # The Champion's arithmetic takes some fifty times as long there.
endif()

add_library(test_support STATIC
    support/command_line.cpp support/command_line.h
    support/java_classes.cpp support/java_classes.h
    support/moves.cpp support/moves.h
    support/must.h
    support/processes.cpp support/processes.h
    support/sandbox.cpp support/sandbox.h
    support/system.h
    support/zips.cpp support/zips.h
)
if(WIN32)
    target_sources(test_support PRIVATE support/system_windows.cpp)
    set_source_files_properties(support/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(test_support PRIVATE support/desktop.cpp support/desktop.h support/system_linux.cpp)
endif()
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC jokenpo_core Qt6::Test PRIVATE LibArchive::LibArchive)
target_compile_definitions(test_support PUBLIC
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data"
)
target_compile_options(test_support PRIVATE ${quick_build})
target_precompile_headers(test_support PRIVATE <QTest> <QSignalSpy> <QProcess> <QTemporaryDir>)

add_library(test_main STATIC support/test_registry.cpp support/test_registry.h)
target_link_libraries(test_main PUBLIC test_support)
target_compile_options(test_main PRIVATE ${quick_build})
target_precompile_headers(test_main REUSE_FROM test_support)

# Adds helpers that need one layer of the product.
function(add_support target layer)
    add_library(${target} STATIC ${ARGN})
    target_link_libraries(${target} PUBLIC test_support ${layer})
    target_compile_options(${target} PRIVATE ${quick_build})
    target_precompile_headers(${target} REUSE_FROM test_support)
endfunction()

add_support(history_support jokenpo_history support/history.cpp support/history.h)
add_support(tournament_support jokenpo_tournament support/tournaments.cpp support/tournaments.h)
add_support(coverage_support tournament_support support/coverage.cpp support/coverage.h)

# The tests that need no window, and the programs that they run.
add_custom_target(engine_tests)
add_dependencies(engine_tests example_bot jokenpo-cli jokenpo-train)

# Builds `folder/NAME_test.cpp` for each of NAMES into one program for the folder, and registers
# each as `folder/NAME`. The program links only LIBRARIES and the common helpers, so a test cannot
# use a layer above its own. Later calls add to the same program.
function(add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg WINDOW "" "LIBRARIES;NAMES")
    set(target ${folder}_tests)
    if(NOT TARGET ${target})
        set(support test_support)
        if(arg_WINDOW)
            set(support window_support)
        endif()
        add_executable(${target})
        if(NOT arg_WINDOW)
            add_dependencies(engine_tests ${target})
        endif()
        target_link_libraries(${target} PRIVATE test_main ${support})
        target_compile_options(${target} PRIVATE ${quick_build})
        target_precompile_headers(${target} REUSE_FROM ${support})
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
    endif()
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    foreach(name IN LISTS arg_NAMES)
        target_sources(${target} PRIVATE ${folder}/${name}_test.cpp)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${test_seconds}
                             ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${test_seconds}000)
    endforeach()
endfunction()

add_tests(core NAMES match variant)
add_tests(bots LIBRARIES jokenpo_bots
          NAMES classics contract guard memory reaction_matrix reasons strong_bots
                table_bot)
add_tests(analysis LIBRARIES jokenpo_analysis NAMES forecast_log forecast_quality tells)
add_tests(challenges LIBRARIES jokenpo_challenges NAMES challenge_fairness challenge_rules puzzle)
add_tests(text LIBRARIES jokenpo_text NAMES text)
add_tests(training LIBRARIES jokenpo_training NAMES strength training)
add_tests(external LIBRARIES jokenpo_external NAMES bridge protocol)
add_tests(players LIBRARIES jokenpo_players
          NAMES bot_folder class_layout class_limits fingerprint players table_file)
add_tests(game_files LIBRARIES jokenpo_game_files
          NAMES any_layout doubts encoding game_file layout odd_rows)
add_tests(history LIBRARIES history_support
          NAMES database history_store people_queries repeated_games)
add_tests(tournament LIBRARIES coverage_support history_support
          NAMES bot_choice class_report comparison forfeit java languages late_entrant
                rounds_export runner standings worksheet)
add_tests(model LIBRARIES jokenpo_model history_support
          NAMES bet challenge_model daily ending fairness forgetting handover history mind play player_memory
                remark resuming run_permission settings show_timing sound_cues table_match task
                workshop_model)
add_tests(cli LIBRARIES history_support tournament_support
          NAMES analyze backup class cli compare conventions grading import_export keep kit
                repeatable students table_commands)

if(NOT WIN32)
    add_library(failing_disk SHARED support/failing_disk.cpp support/failing_disk.h)
    target_include_directories(failing_disk PUBLIC .)
    target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
    add_dependencies(cli_tests failing_disk)

    add_tests(cli LIBRARIES jokenpo_model NAMES failing_output linux_limits sandbox)
    add_tests(tournament LIBRARIES Qt6::Network NAMES host_trouble isolation)
    # The shared header was compiled without Qt Network.
    set_target_properties(tournament_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

# scripts/fuzz links it with libFuzzer. Elsewhere it is only compiled, so that it cannot rot.
if(JOKENPO_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE jokenpo_external jokenpo_history)

if(NOT JOKENPO_ENGINE_ONLY)
    add_tests(room LIBRARIES jokenpo_room NAMES addresses phones pooled_games room_safety)
    set_target_properties(room_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

    add_library(window_support STATIC
        support/challenge_clicks.h
        support/contrast_checks.cpp
        support/keyboard_checks.cpp
        support/layout_checks.cpp
        support/paint_counter.h
        support/painted_text.h
        support/screen_checks.h
        support/tour.cpp support/tour.h
        support/window_driver.cpp support/window_driver.h
        support/window_driver_setup.cpp
        support/window_test.cpp
    )
    target_link_libraries(window_support PUBLIC history_support tournament_support jokenpo_ui jokenpo_uiplugin)
    target_compile_options(window_support PRIVATE ${quick_build})
    target_precompile_headers(window_support PRIVATE <QTest> <QtWidgets> <QQuickItem>)

    add_tests(ui WINDOW NAMES
        appearance assignment bet_play challenges_page class_flow class_isolation class_rerun class_results
        contrast fairness_panel fit history_page
        history_safety import_dialog keyboard launch own_bot puzzle_page reaction_matrix_play reader_actions
        remembering room_page saving setup shelf solo_play strong_opponents table_entrants tour tournament two_people
        unfinished_work watch workshop
    )
    # The longest test starts first, so that the others run beside it.
    set_tests_properties(ui/tour PROPERTIES COST 1000)
    if(NOT WIN32)
        add_tests(ui LIBRARIES failing_disk NAMES failing_saves)
    endif()

    # These need the services of a Linux desktop.
    if(TARGET Qt6::DBus)
        target_sources(window_support PRIVATE support/screen_reader.cpp support/screen_reader.h)
        add_tests(ui NAMES system_scheme)
        add_tests(desktop WINDOW
                  NAMES browser file_dialog install killed real_keyboard screen_reader scripts spreadsheet)
        if(TARGET jokenpo_sound)
            add_tests(desktop NAMES speaker)
        endif()
    endif()
endif()

# The benchmarks measure with Linux's own tools.
if(NOT WIN32)
    include(benchmarks/benchmarks.cmake)
endif()
