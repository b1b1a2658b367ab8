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

# clang-tidy spends its time in Qt's headers, so scripts/lint has it read many tests as one unit.
# Nothing is built from this: each `main` only needs a name of its own.
function(add_test_to_lint support source name)
    set(target ${support}_users)
    if(NOT TARGET ${target})
        add_library(${target} OBJECT)
        target_compile_definitions(${target} PRIVATE main=OWN_MAIN)
        set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD_UNIQUE_ID OWN_MAIN)
    endif()
    target_sources(${target} PRIVATE ${source})
    target_link_libraries(${target} PRIVATE ${support} ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/include)
endfunction()

# Builds `folder/name_test.cpp` for each of NAMES and registers it as `folder/name`. The tests link
# only LIBRARIES and the common helpers, so a test cannot use a layer above its own.
function(add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg WINDOW "" "LIBRARIES;NAMES")
    set(support test_support)
    if(arg_WINDOW)
        set(support window_support)
    endif()
    foreach(name IN LISTS arg_NAMES)
        set(source ${folder}/${name}_test.cpp)
        set(target ${folder}_${name}_test)
        if(JOKENPO_LINT_TESTS)
            add_test_to_lint(${support} ${source} ${target} ${arg_LIBRARIES})
            continue()
        endif()
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${support} ${arg_LIBRARIES})
        target_compile_options(${target} PRIVATE ${quick_build})
        target_precompile_headers(${target} REUSE_FROM ${support})
        add_test(NAME ${folder}/${name} COMMAND ${target})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${test_seconds}
                             ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${test_seconds}000)
    endforeach()
endfunction()

add_tests(core NAMES match variant)

add_tests(bots LIBRARIES jokenpo_bots
          NAMES classics contract guard memory reaction_matrix reasons revision strong_bots
                table_bot)
add_tests(analysis LIBRARIES jokenpo_analysis NAMES forecast_log forecast_quality tells)
add_tests(challenges LIBRARIES jokenpo_challenges NAMES challenge_fairness challenge_rules)
add_tests(text LIBRARIES jokenpo_text NAMES text)
add_tests(training LIBRARIES jokenpo_training NAMES strength training)

add_tests(external LIBRARIES jokenpo_external NAMES protocol)
add_tests(external LIBRARIES jokenpo_external NAMES bridge jar_contents)
add_tests(players LIBRARIES jokenpo_players NAMES players table_file)
add_tests(players LIBRARIES jokenpo_players NAMES bot_choice bot_folder class_layout class_limits)
add_tests(game_files LIBRARIES jokenpo_game_files NAMES any_layout game_file layout)
add_tests(history LIBRARIES history_support NAMES database history_store people_table)
add_tests(tournament LIBRARIES tournament_support NAMES forfeit java runner)
add_tests(tournament LIBRARIES tournament_support NAMES languages late_entrant)
add_tests(tournament LIBRARIES history_support tournament_support NAMES rounds_export)
add_tests(tournament LIBRARIES coverage_support NAMES class_report standings)
add_tests(model LIBRARIES jokenpo_model history_support
          NAMES challenge_model ending fairness history mind play player_memory remark settings
                show_timing sound_cues table_match task workshop_model)
add_tests(cli LIBRARIES history_support NAMES analyze backup cli import_export table_commands)
add_tests(cli NAMES class compare keep)
add_tests(tournament LIBRARIES jokenpo_tournament NAMES comparison)

if(NOT WIN32)
    add_tests(cli LIBRARIES jokenpo_model history_support NAMES linux_limits)
    add_tests(tournament LIBRARIES tournament_support NAMES host_trouble)
    add_tests(tournament LIBRARIES tournament_support Qt6::Network NAMES isolation)
    if(TARGET tournament_isolation_test) # The shared header was compiled without Qt Network.
        set_target_properties(tournament_isolation_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
    # Under a sanitizer it would spend its time in LibreOffice, and other tests write the same files.
    if(NOT JOKENPO_SANITIZE)
        add_tests(desktop LIBRARIES history_support tournament_support NAMES spreadsheet)
    endif()
    add_library(failing_disk MODULE support/failing_disk.cpp)
    target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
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
    add_library(window_support STATIC
        support/paint_counter.h
        support/painted_text.h
        support/tour.cpp support/tour.h
        support/window_driver.cpp support/window_driver.h
    )
    target_link_libraries(window_support PUBLIC history_support tournament_support jokenpo_ui jokenpo_uiplugin)
    target_compile_options(window_support PRIVATE ${quick_build})
    target_precompile_headers(window_support PRIVATE <QTest> <QtWidgets> <QQuickItem>)

    add_tests(ui WINDOW NAMES
        appearance challenges_page class_flow contrast fairness_panel history_page history_safety
        import_dialog keyboard launch reaction_matrix_play remembering saving setup solo_play
        strong_opponents table_entrants tournament two_people watch workshop
    )

    if(TARGET Qt6::DBus)
        add_tests(ui WINDOW NAMES system_scheme)
    endif()

    # These run the real program among the services of a Linux desktop.
    if(TARGET Qt6::DBus)
        target_sources(window_support PRIVATE support/screen_reader.cpp support/screen_reader.h)
        add_tests(desktop WINDOW NAMES file_dialog install real_keyboard screen_reader)
        add_tests(desktop NAMES scripts)
        if(TARGET jokenpo_sound)
            add_tests(desktop WINDOW NAMES speaker)
        endif()
    endif()
endif()

# The benchmarks measure with Linux's own tools.
if(NOT WIN32)
    include(benchmarks/benchmarks.cmake)
endif()
