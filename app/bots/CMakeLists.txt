foreach(bot mind-reader champion)
    set(file ${PROJECT_SOURCE_DIR}/resources/weights/${bot}.txt)
    string(REPLACE "-" "_" name ${bot}_weights)
    file(READ ${file} ${name})
    # One literal for each line, because MSVC takes none that is longer than 16 KB.
    string(REPLACE "\n" "\n)\" R\"(" ${name} "${${name}}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(built_in_weights.cpp.in built_in_weights.cpp @ONLY)

add_library(jokenpo_bots STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/built_in_weights.cpp
    beat_last_bot.h
    betting_bot.cpp betting_bot.h
    frequency_bot.h
    guessing_bot.cpp guessing_bot.h
    history_match_bot.cpp history_match_bot.h
    practice_bot.h
    reaction_matrix_bot.cpp reaction_matrix_bot.h
    registry.cpp registry.h
    rule/rule.cpp rule/rule.h
    rule/rule_bot.h
    table/bot_table.cpp table/bot_table.h
    table/table_bot.cpp table/table_bot.h
)
target_link_libraries(jokenpo_bots PUBLIC jokenpo_core jokenpo_champion jokenpo_mind_reader)

add_subdirectory(forecasting)
add_subdirectory(mind_reader)
add_subdirectory(champion)
