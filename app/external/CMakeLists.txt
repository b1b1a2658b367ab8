add_library(jokenpo_external STATIC
    bot_files.cpp bot_files.h
    bot_log.cpp bot_log.h
    bot_process.cpp bot_process.h
    external_bot.cpp external_bot.h
    fault.cpp fault.h
    isolation.cpp isolation.h
    jar_contents.cpp jar_contents.h
    launch.cpp launch.h
    program.cpp program.h
    protocol.cpp protocol.h
    seated_bot.h
    system.cpp system.h
)
set_target_properties(jokenpo_external PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_external PUBLIC jokenpo_text Qt6::Core PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_external PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_external REUSE_FROM jokenpo_text)
add_dependencies(jokenpo_external java_bridge)
