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
    submissions/bot_choice.cpp submissions/bot_choice.h
    submissions/candidate.cpp submissions/candidate.h
    submissions/class_copy.cpp submissions/class_copy.h
    submissions/class_layout.cpp submissions/class_layout.h
    submissions/class_reader.cpp submissions/class_reader.h
    submissions/file_names.cpp submissions/file_names.h
    submissions/file_source.cpp submissions/file_source.h
    submissions/folder_source.cpp submissions/folder_source.h
    submissions/student_folder.cpp submissions/student_folder.h
    submissions/student_names.cpp submissions/student_names.h
    table_file.cpp table_file.h
    table_json.cpp table_json.h
)
target_link_libraries(jokenpo_players PUBLIC jokenpo_external PRIVATE LibArchive::LibArchive)
target_compile_options(jokenpo_players PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_players REUSE_FROM jokenpo_text)
