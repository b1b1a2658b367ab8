add_library(jokenpo_training STATIC
    adam.cpp adam.h
    benchmark.cpp benchmark.h
    champion_trainer.cpp champion_trainer.h
    cross_validation.cpp cross_validation.h
    fixed_list.cpp fixed_list.h
    mind_reader_trainer.cpp mind_reader_trainer.h
    predicting_strategies.cpp
    sparring.cpp sparring.h
    strategies.h
    switching_strategies.cpp
)
target_link_libraries(jokenpo_training PUBLIC jokenpo_analysis jokenpo_bots)
target_compile_options(jokenpo_training PRIVATE ${always_optimised})

qt_add_executable(jokenpo-train
    player_adapter.cpp player_adapter.h
    main.cpp
)
target_compile_definitions(jokenpo-train PRIVATE
    JOKENPO_WEIGHTS_DIR="${PROJECT_SOURCE_DIR}/resources/weights")
target_link_libraries(jokenpo-train PRIVATE jokenpo_console jokenpo_game_files jokenpo_players jokenpo_training)
