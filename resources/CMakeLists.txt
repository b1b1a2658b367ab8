# Programs look for these in ../share/jokenpo, beside their own folder.
set(shared_dir ${PROJECT_BINARY_DIR}/share/jokenpo)

add_executable(example_bot bots/example.cpp)
set_target_properties(example_bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${shared_dir}/bots)

add_custom_target(java_bridge)
find_package(Java 17 QUIET COMPONENTS Development)
if(Java_FOUND)
    include(UseJava)
    # Java's usual way to join strings is slow the first time, and the bridge starts in every match.
    set(CMAKE_JAVA_COMPILE_FLAGS --release 17 -encoding UTF-8 -Xlint:all -XDstringConcat=inline)
    if(JOKENPO_WERROR)
        list(APPEND CMAKE_JAVA_COMPILE_FLAGS -Werror)
    endif()
    add_jar(jankenpon-bridge
        SOURCES
            java/io/github/guisso/jankenpon/AbstractPlayer.java
            java/io/github/guisso/jankenpon/Move.java
            java/io/github/guisso/jankenpon/Result.java
            java/io/github/guisso/jankenpon/Util.java
            java/jokenpo/BotClassLoader.java
            java/jokenpo/BotFinder.java
            java/jokenpo/Bridge.java
            java/jokenpo/NewerApi.java
            java/jokenpo/PlayerSession.java
            java/jokenpo/backport/ClassFiles.java
            java/jokenpo/backport/MatchException.java
            java/jokenpo/backport/SwitchBootstraps.java
        ENTRY_POINT jokenpo.Bridge
        OUTPUT_DIR ${shared_dir}
    )
    add_dependencies(java_bridge jankenpon-bridge)
else()
    message(STATUS "No JDK 17 or later: JanKenPon .jar players will not run")
endif()
