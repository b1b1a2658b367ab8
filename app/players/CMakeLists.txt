add_library(jokenpo_players STATIC
    bot_factory.cpp bot_factory.h
    bot_lookup.cpp bot_lookup.h
    player_ref.cpp player_ref.h
    players.cpp players.h
    submission.h
    table_error.h
    table_file.cpp table_file.h
    table_json.cpp table_json.h
)
target_link_libraries(jokenpo_players PUBLIC jokenpo_external)
target_compile_options(jokenpo_players PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_players REUSE_FROM jokenpo_text)
