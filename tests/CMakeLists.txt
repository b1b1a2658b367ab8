find_package(Qt6 REQUIRED COMPONENTS Test)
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
    support/desktop.cpp support/desktop.h
    support/game_fixture.h
    support/history.cpp support/history.h
    support/moves.cpp support/moves.h
    support/must.h
    support/processes.cpp support/processes.h
    support/sandbox.cpp support/sandbox.h
    support/strong_bots.h
    support/tournaments.cpp support/tournaments.h
)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC jokenpo_model jokenpo_training Qt6::Test)
target_compile_definitions(test_support PUBLIC
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    CMAKE_PROGRAM="${CMAKE_COMMAND}"
    TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data"
)
target_compile_options(test_support PRIVATE ${quick_build})
target_precompile_headers(test_support PRIVATE <QTest> <QSignalSpy> <QProcess> <QTemporaryDir>)

# clang-tidy spends its time in Qt's headers, so scripts/lint has it read many tests as one unit.
# Nothing is built from this: each `main` only needs a name of its own.
function(add_tests_to_lint support)
    set(target ${support}_users)
    if(NOT TARGET ${target})
        add_library(${target} OBJECT)
        target_link_libraries(${target} PRIVATE ${support})
        target_compile_definitions(${target} PRIVATE main=OWN_MAIN)
        set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD_UNIQUE_ID OWN_MAIN)
    endif()
    foreach(path IN LISTS ARGN)
        string(REPLACE "/" "_" name "${path}_test")
        target_sources(${target} PRIVATE ${path}_test.cpp)
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/include)
    endforeach()
endfunction()

# Builds `folder/name_test.cpp` against a support library, and registers it as `folder/name`.
function(add_tests support label)
    if(CMAKE_UNITY_BUILD)
        add_tests_to_lint(${support} ${ARGN})
        return()
    endif()
    foreach(path IN LISTS ARGN)
        string(REPLACE "/" "_" target "${path}_test")
        add_executable(${target} ${path}_test.cpp)
        target_link_libraries(${target} PRIVATE ${support})
        target_compile_options(${target} PRIVATE ${quick_build})
        target_precompile_headers(${target} REUSE_FROM ${support})
        add_test(NAME ${path} COMMAND ${target})
        set_tests_properties(${path} PROPERTIES LABELS ${label} TIMEOUT ${test_seconds}
                             ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${test_seconds}000)
    endforeach()
endfunction()

add_tests(test_support engine
    analysis/forecast_log
    analysis/forecast_quality
    analysis/tells
    bots/classics
    bots/contract
    bots/reaction_matrix
    bots/strength
    bots/strong_bots
    cli/analyze
    cli/cli
    cli/import_export
    core/match
    core/variant
    external/forfeit
    external/java
    external/protocol
    model/fairness
    model/game
    model/history
    model/mind
    model/settings
    model/sound_cues
    storage/game_file
    storage/history_store
    text/text
    tournament/runner
    training/training
)
add_dependencies(test_support example_bot jokenpo-cli jokenpo-train)

add_executable(tournament_benchmark benchmarks/tournament_benchmark.cpp benchmarks/figures.h)
target_link_libraries(tournament_benchmark PRIVATE test_support)

add_executable(bots_benchmark benchmarks/bots_benchmark.cpp)
target_link_libraries(bots_benchmark PRIVATE test_support)

# scripts/fuzz links it with libFuzzer. Elsewhere it is only compiled, so that it cannot rot.
if(JOKENPO_SANITIZE MATCHES "fuzzer")
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE jokenpo_external jokenpo_storage)

if(JOKENPO_ENGINE_ONLY)
    return()
endif()

add_library(window_support STATIC
    support/paint_counter.h
    support/tour.cpp support/tour.h
    support/window_driver.cpp support/window_driver.h
)
target_link_libraries(window_support PUBLIC test_support jokenpo_ui jokenpo_uiplugin)
target_compile_options(window_support PRIVATE ${quick_build})
target_precompile_headers(window_support PRIVATE <QTest> <QtWidgets> <QQuickItem>)

add_tests(window_support window
    ui/appearance
    ui/contrast
    ui/fairness_panel
    ui/history_page
    ui/keyboard
    ui/launch
    ui/solo_play
    ui/setup
    ui/strong_opponents
    ui/tournament
    ui/two_people
    ui/watch
)
add_dependencies(window_support jokenpo)

if(TARGET Qt6::DBus)
    add_tests(window_support window ui/system_scheme)
endif()

# These run the real program among the services of a Linux desktop.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET Qt6::DBus)
    add_tests(window_support desktop desktop/file_dialog desktop/install desktop/screen_reader)
    if(TARGET jokenpo_sound)
        add_tests(window_support desktop desktop/speaker)
    endif()
endif()

find_library(xcb_library xcb)
if(xcb_library AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(footprint_benchmark benchmarks/footprint_benchmark.cpp)
    target_link_libraries(footprint_benchmark PRIVATE test_support ${xcb_library})
endif()

foreach(target history_benchmark smoothness_benchmark window_benchmark)
    add_executable(${target} benchmarks/${target}.cpp)
    target_link_libraries(${target} PRIVATE window_support)
    target_compile_options(${target} PRIVATE ${quick_build})
    target_precompile_headers(${target} REUSE_FROM window_support)
endforeach()
