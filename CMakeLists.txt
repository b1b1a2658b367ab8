cmake_minimum_required(VERSION 3.22)
project(Jokenpo VERSION 0.3.0 LANGUAGES CXX)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
if(NOT system MATCHES "^(linux|windows)$")
    set(system posix)
endif()
set(JOKENPO_SYSTEM ${system} CACHE STRING "Whose system files to build: linux, windows or posix")

include(CMakeDependentOption)
cmake_dependent_option(JOKENPO_BUILD_TESTS "Build the tests and benchmarks" ON
                       "NOT JOKENPO_SYSTEM STREQUAL posix" OFF)
option(JOKENPO_ENGINE_ONLY "Build only the parts that have no window" OFF)
option(JOKENPO_SOUND "Play sounds, if Qt Multimedia is found" ON)
option(JOKENPO_WERROR "Treat compiler warnings as errors" OFF)
set(JOKENPO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# These shorten a newcomer's first build, which scripts/benchmark-build measures.
option(CMAKE_UNITY_BUILD "Compile many files as one, so that Qt's headers are read less often" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 45)
# Otherwise moc reads the C++ library's headers again for every class, which triples its time.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# For code that spends its time inside Qt, where optimising further gains little. Targets that share a
# precompiled header must all use it: GCC 12 crashes on a mixture of levels.
set(lightly_optimised $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers
                        $<$<BOOL:${JOKENPO_WERROR}>:-Werror>)
    if(JOKENPO_SANITIZE)
        add_compile_options(-fsanitize=${JOKENPO_SANITIZE} -fno-sanitize-recover=all
                            -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=${JOKENPO_SANITIZE})
    endif()
endif()

if(MSVC)
    add_compile_options(/utf-8 /bigobj)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools Sql)
find_package(LibArchive 3.4 REQUIRED)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Adds the file NAME_SYSTEM.cpp. The macros of windows.h must not reach the other files.
function(add_system_source target name system)
    target_sources(${target} PRIVATE ${name}_${system}.cpp)
    if(WIN32)
        set_source_files_properties(${name}_${system}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

add_subdirectory(app)
add_subdirectory(resources)

if(NOT JOKENPO_ENGINE_ONLY)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Quick QuickWidgets)
    if(NOT WIN32)
        find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    endif()
    add_subdirectory(ui)
endif()

include(resources/install.cmake)

if(JOKENPO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
