add_library(jokenpo_text STATIC
    archive_problem.cpp archive_problem.h
    enum_id.h
    error.cpp error.h
    habit_text.cpp habit_text.h
    language.cpp language.h
    player_name.cpp player_name.h
    quality_text.cpp quality_text.h
    table_problem.cpp table_problem.h
    table_text.cpp table_text.h
    tells_text.cpp tells_text.h
    words.cpp words.h
)
target_link_libraries(jokenpo_text PUBLIC jokenpo_analysis jokenpo_bots Qt6::Core)
target_compile_options(jokenpo_text PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_text PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale> <QProcess> <QRegularExpression> <QTimer>
    <QVariant>
)

# scripts/translations keeps these in step with the source. The English file holds only plurals.
qt_add_translation(compiled_translations
    ${PROJECT_SOURCE_DIR}/translations/jokenpo_en.ts
    ${PROJECT_SOURCE_DIR}/translations/jokenpo_pt_BR.ts
    OPTIONS -silent
)
qt_add_resources(jokenpo_text translations
    PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations}
)
