find_package(Qt6 REQUIRED COMPONENTS Network)
# Only its header is needed here: the library is loaded when a room opens.
find_path(JOKENPO_MICROHTTPD_INCLUDE microhttpd.h REQUIRED)

add_library(jokenpo_room STATIC
    addresses.cpp addresses.h
    http_server.cpp http_server.h
    http_library.cpp http_library.h
    phone_api.cpp phone_api.h
    phone_bet.cpp phone_bet.h
    phone_page.cpp phone_page.h
    phone_table.cpp phone_table.h
    player_names.cpp player_names.h
    pooled_games.cpp pooled_games.h
    room.cpp room.h
    room_saver.cpp room_saver.h
    room_server.cpp room_server.h
)
set_target_properties(jokenpo_room PROPERTIES AUTOMOC ON)
target_include_directories(jokenpo_room SYSTEM PRIVATE ${JOKENPO_MICROHTTPD_INCLUDE})
target_link_libraries(jokenpo_room PUBLIC jokenpo_model Qt6::Network)
target_compile_options(jokenpo_room PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_room REUSE_FROM jokenpo_text)
if(WIN32)
    target_compile_definitions(jokenpo_room PRIVATE JOKENPO_MICROHTTPD="libmicrohttpd-12")
    target_link_libraries(jokenpo_room PRIVATE ws2_32)
    set_source_files_properties(http_library.cpp http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_compile_definitions(jokenpo_room PRIVATE JOKENPO_MICROHTTPD="microhttpd")
endif()

set(page_dir ${PROJECT_SOURCE_DIR}/resources/room)
file(GLOB page CONFIGURE_DEPENDS ${page_dir}/*.css ${page_dir}/*.html ${page_dir}/*.js)
qt_add_resources(jokenpo_room phone_page PREFIX /room BASE ${page_dir} FILES ${page})
