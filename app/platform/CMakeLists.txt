add_library(jokenpo_platform STATIC
    output_folder.cpp output_folder.h
    save_file.cpp save_file.h
    system.h
    temporary_folder.cpp temporary_folder.h
)
string(REPLACE linux posix platform_system ${JOKENPO_SYSTEM})
add_system_source(jokenpo_platform system ${platform_system})
set_target_properties(jokenpo_platform PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_platform PUBLIC jokenpo_text PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_platform PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_platform REUSE_FROM jokenpo_text)
