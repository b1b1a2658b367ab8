# Included by tests/CMakeLists.txt: a precompiled header serves only targets of its own folder.
add_custom_target(benchmarks)

# Builds benchmarks/NAME_benchmark.cpp as part of the target `benchmarks` alone. Those that measure
# little of their own code name a `support` whose precompiled header they share.
function(add_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" SUPPORT LIBRARIES)
    set(target ${name}_benchmark)
    add_executable(${target} EXCLUDE_FROM_ALL benchmarks/${target}.cpp)
    target_link_libraries(${target} PRIVATE ${arg_SUPPORT} ${arg_LIBRARIES})
    if(arg_SUPPORT)
        target_compile_options(${target} PRIVATE ${quick_build})
        target_precompile_headers(${target} REUSE_FROM ${arg_SUPPORT})
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC OFF)
    add_dependencies(benchmarks ${target})
endfunction()

add_dependencies(benchmarks jokenpo-cli example_bot)
add_benchmark(bots LIBRARIES test_support jokenpo_game_files jokenpo_training)
add_benchmark(class SUPPORT test_support)
add_benchmark(coverage LIBRARIES coverage_support)
add_benchmark(memory SUPPORT test_support LIBRARIES history_support jokenpo_model)
add_benchmark(puzzle SUPPORT test_support LIBRARIES jokenpo_challenges)
add_benchmark(seating SUPPORT test_support LIBRARIES jokenpo_model)
add_benchmark(tournament LIBRARIES tournament_support)

if(JOKENPO_ENGINE_ONLY)
    return()
endif()

add_dependencies(benchmarks jokenpo)
find_library(xcb_library xcb)
if(xcb_library)
    add_benchmark(footprint LIBRARIES test_support ${xcb_library})
endif()
foreach(name assignment history responsiveness room smoothness window workshop)
    add_benchmark(${name} SUPPORT window_support)
endforeach()
