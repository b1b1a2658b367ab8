add_library(jokenpo_model STATIC
    autoplay.cpp autoplay.h
    career.cpp career.h
    cross_table.cpp cross_table.h
    decision_text.cpp decision_text.h
    dice_trial.cpp dice_trial.h
    dossier.cpp dossier.h
    entrant_list.cpp entrant_list.h
    errand.h
    external_seat.cpp external_seat.h
    game.cpp game.h
    history.cpp history.h
    history_text.cpp history_text.h
    importer.cpp importer.h
    match_config.cpp match_config.h
    match_setup.cpp match_setup.h
    match_text.cpp match_text.h
    mind.cpp mind.h
    mind_text.cpp mind_text.h
    play_session.cpp play_session.h
    preferences.cpp preferences.h
    presenter.cpp presenter.h
    reason_text.cpp reason_text.h
    recorder.cpp recorder.h
    replay.cpp replay.h
    saver.cpp saver.h
    seal.cpp seal.h
    settings_store.cpp settings_store.h
    sound_cues.cpp sound_cues.h
    standings_table.cpp standings_table.h
    tournament.cpp tournament.h
    tournament_shelf.cpp tournament_shelf.h
    tournament_show.cpp tournament_show.h
)
set_target_properties(jokenpo_model PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_model PUBLIC jokenpo_tournament)
target_precompile_headers(jokenpo_model PRIVATE <QCoreApplication> <QProcess> <QSettings> <QTimer>)
