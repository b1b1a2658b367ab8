add_library(jokenpo_game_files STATIC
    csv_reader.cpp csv_reader.h
    csv_writer.cpp csv_writer.h
    game_file.cpp game_file.h
    headings.cpp headings.h
    move_words.cpp move_words.h
    round_collector.cpp round_collector.h
    table_layout.cpp table_layout.h
    table_sample.cpp table_sample.h
    text_file.cpp text_file.h
    unknown_moves_error.h
)
target_link_libraries(jokenpo_game_files PUBLIC jokenpo_text)
