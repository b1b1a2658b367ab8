add_library(jokenpo_model STATIC
    autoplay.cpp autoplay.h
    game.cpp game.h
    match_config.cpp match_config.h
    match_setup.cpp match_setup.h
    match_text.cpp match_text.h
    mind.cpp mind.h
    mind_text.cpp mind_text.h
    play_session.cpp play_session.h
    preferences.cpp preferences.h
    presenter.cpp presenter.h
    settings_store.cpp settings_store.h
)
set_target_properties(jokenpo_model PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_model PUBLIC jokenpo_analysis jokenpo_bots jokenpo_text Qt6::Core)
target_precompile_headers(jokenpo_model PRIVATE <QCoreApplication> <QSettings> <QTimer>)
