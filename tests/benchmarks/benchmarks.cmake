# Included by tests/CMakeLists.txt: a precompiled header serves only targets of its own folder.
add_executable(tournament_benchmark benchmarks/tournament_benchmark.cpp benchmarks/figures.h)
target_link_libraries(tournament_benchmark PRIVATE tournament_support)

add_executable(class_benchmark benchmarks/class_benchmark.cpp)
target_link_libraries(class_benchmark PRIVATE test_support)
target_compile_options(class_benchmark PRIVATE ${quick_build})
target_precompile_headers(class_benchmark REUSE_FROM test_support)

add_executable(coverage_benchmark benchmarks/coverage_benchmark.cpp)
target_link_libraries(coverage_benchmark PRIVATE coverage_support)

add_executable(memory_benchmark benchmarks/memory_benchmark.cpp)
target_link_libraries(memory_benchmark PRIVATE history_support jokenpo_model)
target_compile_options(memory_benchmark PRIVATE ${quick_build})
target_precompile_headers(memory_benchmark REUSE_FROM test_support)

add_executable(bots_benchmark benchmarks/bots_benchmark.cpp)
target_link_libraries(bots_benchmark PRIVATE test_support jokenpo_game_files jokenpo_training)

if(JOKENPO_ENGINE_ONLY)
    return()
endif()

find_library(xcb_library xcb)
if(xcb_library)
    add_executable(footprint_benchmark benchmarks/footprint_benchmark.cpp)
    target_link_libraries(footprint_benchmark PRIVATE test_support ${xcb_library})
endif()

foreach(target history_benchmark responsiveness_benchmark smoothness_benchmark window_benchmark
               workshop_benchmark)
    add_executable(${target} benchmarks/${target}.cpp)
    target_link_libraries(${target} PRIVATE window_support)
    target_compile_options(${target} PRIVATE ${quick_build})
    target_precompile_headers(${target} REUSE_FROM window_support)
endforeach()
