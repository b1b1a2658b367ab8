# What Windows gets besides the programs: all the libraries that they need, with their licences. CPack
# then makes an installer and a portable zip.
set(windows_dir ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)

function(describe_program target description)
    configure_file(${windows_dir}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

describe_program(jokenpo-cli "Jokenpo command line")
if(JOKENPO_ENGINE_ONLY)
    return()
endif()
describe_program(jokenpo "Jokenpo")
set_target_properties(jokenpo PROPERTIES WIN32_EXECUTABLE ON)

# Qt loads these at run time. They are listed here, and not left to windeployqt, because that tool does
# not exist where the game is cross-compiled.
set(qt_dir ${QT6_INSTALL_PREFIX})
set(plugins iconengines/qsvgicon imageformats/qsvg platforms/qwindows sqldrivers/qsqlite)
# Without it the game is silent. MSYS2 has it in a package of its own.
if(TARGET Qt6::Multimedia AND EXISTS ${qt_dir}/${QT6_INSTALL_PLUGINS}/multimedia/windowsmediaplugin.dll)
    list(APPEND plugins multimedia/windowsmediaplugin)
endif()
foreach(plugin IN LISTS plugins)
    get_filename_component(kind ${plugin} DIRECTORY)
    install(FILES ${qt_dir}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION plugins/${kind})
endforeach()
foreach(module QtQml QtQml/Base QtQml/Models QtQml/WorkerScript QtQuick)
    file(GLOB files ${qt_dir}/${QT6_INSTALL_QML}/${module}/qmldir ${qt_dir}/${QT6_INSTALL_QML}/${module}/*plugin.dll)
    install(FILES ${files} DESTINATION qml/${module})
endforeach()
find_file(JOKENPO_QT_TRANSLATION qtbase_pt_BR.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS ${qt_dir}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
install(FILES ${JOKENPO_QT_TRANSLATION} DESTINATION translations)
file(WRITE ${PROJECT_BINARY_DIR}/qt.conf "[Paths]\nPrefix = ..\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION bin)

find_file(JOKENPO_MICROHTTPD_DLL libmicrohttpd-12.dll NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS ${JOKENPO_MICROHTTPD_INCLUDE}/../bin)
install(FILES ${JOKENPO_MICROHTTPD_DLL} DESTINATION bin)

# The other libraries are found by following the imports of all of those.
get_filename_component(compiler_dir ${CMAKE_CXX_COMPILER} DIRECTORY)
get_filename_component(libarchive_dir ${LibArchive_LIBRARY} DIRECTORY)
get_filename_component(qrencode_dir ${JOKENPO_QRENCODE} DIRECTORY) # Its own build puts the DLL there.
set(library_dirs ${qt_dir}/${QT6_INSTALL_BINS} ${libarchive_dir}/../bin ${compiler_dir}
                 ${JOKENPO_MICROHTTPD_INCLUDE}/../bin ${qrencode_dir}/../bin ${qrencode_dir}
                 ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(MSVC)
    include(InstallRequiredSystemLibraries)
endif()

# Qt's installer keeps the texts in Licenses, two folders above a kit. MSYS2 has them in share/licenses.
find_path(JOKENPO_QT_LICENSES NAMES LGPL-3.0-only.txt LICENSE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          PATHS ${qt_dir}/share/licenses/qt6-base ${qt_dir}/../../Licenses
          DOC "The folder with the texts of Qt's licences")
set(JOKENPO_OTHER_LICENSES "" CACHE STRING "The licence files or folders of every DLL but Qt's")
configure_file(${windows_dir}/NOTICES.txt.in NOTICES.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION licenses)
configure_file(${windows_dir}/deploy.cmake.in deploy.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/deploy.cmake)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME jokenpo-${PROJECT_VERSION}-windows)
set(CPACK_MODULE_PATH ${windows_dir})
set(CPACK_NSIS_MUI_ICON ${windows_dir}/jokenpo.ico)
set(CPACK_STRIP_FILES ON)
include(CPack)
