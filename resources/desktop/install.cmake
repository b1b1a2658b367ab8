# What Linux gets besides the programs, and the settings with which CPack makes the Debian package.
set(app_id org.jokenpo.Jokenpo)

function(install_man_page name)
    foreach(language "" pt_BR)
        set(packed ${PROJECT_BINARY_DIR}/man/${language}/${name}.6.gz)
        set(source ${resources}/man/${language}/${name}.6)
        file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man/${language})
        file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${source} FORMAT raw
             COMPRESSION GZip COMPRESSION_LEVEL 9)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/${language}/man6)
    endforeach()
endfunction()

install(TARGETS bot-supervisor DESTINATION libexec/jokenpo)
install_man_page(jokenpo-cli)
if(JOKENPO_ENGINE_ONLY)
    return()
endif()

install_man_page(jokenpo)
set(menu_entry ${PROJECT_BINARY_DIR}/${app_id}.desktop)
install(SCRIPT ${resources}/desktop/menu_entry.cmake)
install(CODE "write_menu_entry([[${resources}/desktop/${app_id}.desktop.in]] [[${menu_entry}]]
                               [[${CMAKE_INSTALL_BINDIR}]])")
install(FILES ${menu_entry} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${resources}/desktop/${app_id}.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
set(icons ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor)
install(FILES ${resources}/icons/jokenpo.svg DESTINATION ${icons}/scalable/apps RENAME ${app_id}.svg)
foreach(size 48 128 256)
    install(FILES ${resources}/icons/jokenpo-${size}.png
            DESTINATION ${icons}/${size}x${size}/apps RENAME ${app_id}.png)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME jokenpo)
set(CPACK_PACKAGE_CONTACT "The Jokenpo developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rock, paper, scissors against a mind reader")
set(CPACK_PACKAGE_DESCRIPTION
"Play a bot that shows how it reads your mind, or a friend at one keyboard.
Replay your matches, learn your tells, and run tournaments for bots written
in any language. It speaks English and Brazilian Portuguese.")
set(CPACK_STRIP_FILES ON)
# The menu entry must get the final prefix, and not the folder where the package is put together.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libmicrohttpd, plugins, QML modules and translations load at run time, so dpkg-shlibdeps cannot detect them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    "libmicrohttpd12 | libmicrohttpd12t64"
    libqt6sql6-sqlite libqt6svg6 qml6-module-qtqml-workerscript qml6-module-qtquick
    qt6-qpa-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.7)" qt6-translations-l10n qt6-wayland
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless | java17-sdk-headless, g++, nodejs")
include(CPack)
