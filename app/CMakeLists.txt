# For arithmetic that would make a debug build too slow to play or test. Without interposition the
# compiler may inline across position-independent functions.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds would round differently on the processors that have them.
    set(always_optimised -ffp-contract=off -fno-semantic-interposition -O3)
    if(JOKENPO_SANITIZE)
        list(APPEND always_optimised -O1)
    endif()
endif()

# One target per folder, so that each link line shows what a layer may use.
add_subdirectory(core)
add_subdirectory(bots)
add_subdirectory(analysis)
add_subdirectory(challenges)
add_subdirectory(text)
add_subdirectory(platform)
add_subdirectory(external)
add_subdirectory(players)
add_subdirectory(game_files)
add_subdirectory(history)
add_subdirectory(tournament)
add_subdirectory(model)
if(NOT JOKENPO_ENGINE_ONLY)
    add_subdirectory(room)
endif()
add_subdirectory(cli)
add_subdirectory(training)
