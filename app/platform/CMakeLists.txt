add_library(jokenpo_platform STATIC
    output_folder.cpp output_folder.h
    save_file.cpp save_file.h
)
target_link_libraries(jokenpo_platform PUBLIC jokenpo_text)
target_compile_options(jokenpo_platform PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_platform REUSE_FROM jokenpo_text)
