add_library(jokenpo_external STATIC
    bot_files.cpp bot_files.h
    bot_log.cpp bot_log.h
    bot_process.cpp bot_process.h
    bot_timer.cpp bot_timer.h
    compiler.cpp compiler.h
    class_header.cpp class_header.h
    external_bot.cpp external_bot.h
    fault.cpp fault.h
    isolation.cpp isolation.h isolation_limits.h
    isolation_barrier.cpp isolation_barrier.h
    jar_contents.cpp jar_contents.h
    java.cpp java.h
    launch.h
    launcher.cpp launcher.h
    process_tree.h
    program.cpp program.h
    protocol.cpp protocol.h
    readable_files.cpp readable_files.h
    seated_bot.h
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
qt_add_resources(jokenpo_external python
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/python/run_kaggle_agent.py
          ${PROJECT_SOURCE_DIR}/resources/python/run_script.py
)
target_link_libraries(jokenpo_external PUBLIC jokenpo_platform Qt6::Core PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_external PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_external REUSE_FROM jokenpo_text)
add_dependencies(jokenpo_external java_bridge)
