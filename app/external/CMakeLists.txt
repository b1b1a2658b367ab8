add_library(jokenpo_external STATIC
    bot_files.cpp bot_files.h
    bot_log.cpp bot_log.h
    bot_process.cpp bot_process.h
    bot_timer.cpp bot_timer.h
    compiler.cpp compiler.h
    entry_point.cpp entry_point.h
    external_bot.cpp external_bot.h
    fault.cpp fault.h
    isolation.cpp isolation.h isolation_limits.h
    isolation_barrier.cpp isolation_barrier.h
    java.cpp java.h
    launch.h
    launcher.cpp launcher.h
    process_tree.h
    program.cpp program.h
    protocol.cpp protocol.h
    readable_files.cpp readable_files.h
    seated_bot.h
    slips.cpp slips.h
    source_slips.cpp source_slips.h
    tools.cpp tools.h
)
add_system_source(jokenpo_external process_tree ${JOKENPO_SYSTEM})
if(JOKENPO_SYSTEM STREQUAL "linux")
    target_sources(jokenpo_external PRIVATE bubblewrap.cpp bubblewrap.h)
    add_subdirectory(supervisor)
    add_dependencies(jokenpo_external bot-supervisor)
elseif(WIN32)
    target_link_libraries(jokenpo_external PRIVATE psapi)
endif()
qt_add_resources(jokenpo_external runners
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/c/unbuffered.c
          ${PROJECT_SOURCE_DIR}/resources/python/run_bot.py
)
target_link_libraries(jokenpo_external PUBLIC jokenpo_platform Qt6::Core)
target_compile_options(jokenpo_external PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_external REUSE_FROM jokenpo_text)
add_dependencies(jokenpo_external java_bridge)
