# The rules for `cmake --install` and CPack.
include(GNUInstallDirs)
set(resources ${CMAKE_CURRENT_LIST_DIR})
set(shared share/jokenpo) # The programs look in ../share/jokenpo, beside their own folder.

install(TARGETS jokenpo-cli)
install(FILES ${resources}/bots/example.py ${resources}/bots/example.cpp
              ${resources}/bots/echo-hunter.jokenpo ${resources}/bots/sore-loser.jokenpo
        DESTINATION ${shared}/bots)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/jokenpo)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/jokenpo)
if(TARGET jankenpon-bridge)
    install(FILES ${PROJECT_BINARY_DIR}/share/jokenpo/jankenpon-bridge.jar
            DESTINATION ${shared})
endif()

if(TARGET jokenpo)
    install(TARGETS jokenpo)
endif()

if(WIN32)
    include(${resources}/windows/install.cmake)
elseif(JOKENPO_SYSTEM STREQUAL "linux")
    include(${resources}/desktop/install.cmake)
endif()
