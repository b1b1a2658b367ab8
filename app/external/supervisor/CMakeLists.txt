find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

add_executable(bot-supervisor
    main.cpp messages.h process_table.h restrictions.cpp restrictions.h scratch_copy.cpp scratch_copy.h
)
target_include_directories(bot-supervisor PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(bot-supervisor PRIVATE PkgConfig::seccomp)
# It starts twice for every match, and without exceptions it need not load the C++ library. A
# sanitizer could not reserve its memory under the sandbox's limits.
target_compile_options(bot-supervisor PRIVATE -fno-exceptions -fno-sanitize=all)
target_link_options(bot-supervisor PRIVATE -Wl,--as-needed -fno-sanitize=all)
set_target_properties(bot-supervisor PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/jokenpo)
