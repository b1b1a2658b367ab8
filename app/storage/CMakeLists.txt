add_library(jokenpo_storage STATIC
    csv_reader.cpp csv_reader.h
    csv_writer.cpp csv_writer.h
    database.cpp database.h
    file_problem.h
    game_file.cpp game_file.h
    game_import.cpp game_import.h
    headings.cpp headings.h
    history_csv.cpp history_csv.h
    history_store.cpp history_store.h
    match_claim.cpp match_claim.h
    match_row.cpp match_row.h
    move_words.cpp move_words.h
    round_collector.cpp round_collector.h
    schema.h
    store_error.cpp store_error.h
    stored_match.cpp stored_match.h
    table_layout.cpp table_layout.h
    table_sample.cpp table_sample.h
    text_file.cpp text_file.h
)
target_link_libraries(jokenpo_storage PUBLIC jokenpo_text Qt6::Sql)
target_precompile_headers(jokenpo_storage PRIVATE <QCoreApplication> <QRegularExpression>)
