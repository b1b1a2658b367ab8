add_library(jokenpo_sound STATIC speaker.cpp speaker.h)
set_target_properties(jokenpo_sound PROPERTIES AUTOMOC ON)
target_include_directories(jokenpo_sound PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(jokenpo_sound PUBLIC JOKENPO_HAS_SOUND)
target_link_libraries(jokenpo_sound PUBLIC jokenpo_model PRIVATE Qt6::Multimedia)
target_precompile_headers(jokenpo_sound REUSE_FROM jokenpo_text)

file(GLOB sounds CONFIGURE_DEPENDS ${resource_dir}/sounds/*.wav)
qt_add_resources(jokenpo_sound sounds PREFIX / BASE ${resource_dir} FILES ${sounds})
