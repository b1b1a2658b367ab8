add_library(jokenpo_game_files STATIC
    columns.cpp columns.h
    csv_reader.cpp csv_reader.h
    csv_writer.cpp csv_writer.h
    file_preview.cpp file_preview.h
    game_file.cpp game_file.h
    headings.cpp headings.h
    json_rows.cpp json_rows.h
    labelled_lines.cpp labelled_lines.h
    layout_finder.cpp layout_finder.h
    move_finder.cpp move_finder.h
    move_words.cpp move_words.h
    reading_error.h
    round_collector.cpp round_collector.h
    row_pairer.cpp row_pairer.h
    row_parser.cpp row_parser.h
    row_times.cpp row_times.h
    file_layout.cpp file_layout.h
    row_sample.cpp row_sample.h
    text_file.cpp text_file.h
    unknown_words.cpp unknown_words.h
    unused_columns.cpp unused_columns.h
)
target_link_libraries(jokenpo_game_files PUBLIC jokenpo_platform)
target_compile_options(jokenpo_game_files PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_game_files REUSE_FROM jokenpo_text)
