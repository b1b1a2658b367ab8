add_library(jokenpo_players STATIC
    bot_factory.cpp bot_factory.h
    bot_folder.cpp bot_folder.h
    bot_lookup.cpp bot_lookup.h
    play_rounds.cpp play_rounds.h
    player_ref.cpp player_ref.h
    players.cpp players.h
    namesakes.cpp namesakes.h
    submission.cpp submission.h
    submissions/size_limits.h
    submissions/archive_source.cpp submissions/archive_source.h
    submissions/candidates.cpp submissions/candidates.h
    submissions/class_copy.cpp submissions/class_copy.h
    submissions/class_layout.cpp submissions/class_layout.h
    submissions/class_reader.cpp submissions/class_reader.h
    submissions/class_split.cpp submissions/class_split.h
    submissions/fingerprint.cpp submissions/fingerprint.h
    submissions/file_names.cpp submissions/file_names.h
    submissions/file_source.cpp submissions/file_source.h
    submissions/folder_source.cpp submissions/folder_source.h
    submissions/student_folder.cpp submissions/student_folder.h
    submissions/sites.cpp submissions/sites.h
    submissions/unknown_layout.cpp submissions/unknown_layout.h
    table_file.cpp table_file.h
    table_json.cpp table_json.h
)
set(starters bots/example.cpp bots/example.py bots/first_bot.py bots/Mirror.java
             kit/starters/bot.c kit/starters/bot.py kit/starters/Bot.java)
list(TRANSFORM starters PREPEND ${PROJECT_SOURCE_DIR}/resources/)
qt_add_resources(jokenpo_players starters PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${starters})
target_link_libraries(jokenpo_players PUBLIC jokenpo_external PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_players PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_players REUSE_FROM jokenpo_text)
