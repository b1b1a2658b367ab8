add_library(jokenpo_history STATIC
    attempt.h
    backup.cpp backup.h
    connection.cpp connection.h
    database.cpp database.h
    game_import.cpp game_import.h
    history_csv.cpp history_csv.h
    history_error.cpp history_error.h
    history_merge.cpp
    history_store.cpp history_store.h
    journal_files.cpp journal_files.h
    match_lock.cpp match_lock.h
    match_memory.cpp match_memory.h
    match_queries.cpp match_queries.h
    migrations.cpp migrations.h
    people_queries.cpp people_queries.h
    repeated_games.cpp repeated_games.h
    room_queries.cpp room_queries.h
    stored_match.cpp stored_match.h
    stored_room.cpp stored_room.h
)
target_link_libraries(jokenpo_history PUBLIC jokenpo_challenges jokenpo_game_files jokenpo_players Qt6::Sql)
target_compile_options(jokenpo_history PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_history REUSE_FROM jokenpo_text)
