add_library(jokenpo_model STATIC
    app_model.cpp app_model.h
    challenges/attempt_text.cpp challenges/attempt_text.h
    challenges/challenge_controller.cpp challenges/challenge_controller.h
    challenges/challenge_match.cpp challenges/challenge_match.h
    challenges/challenge_progress.cpp challenges/challenge_progress.h
    challenges/challenge_text.cpp challenges/challenge_text.h
    challenges/daily_text.cpp challenges/daily_text.h
    challenges/finale.cpp challenges/finale.h
    challenges/opponent_player.h
    challenges/table_challenge.cpp challenges/table_challenge.h
    challenges/notebook_page.cpp challenges/notebook_page.h
    history/handover_offer.cpp history/handover_offer.h
    history/history_actions.cpp history/history_actions.h
    history/history_index.cpp history/history_index.h
    history/history_model.cpp history/history_model.h
    history/history_text.cpp history/history_text.h
    history/history_writer.cpp history/history_writer.h
    history/importer.cpp history/importer.h
    history/player_records.cpp history/player_records.h
    history/match_saver.cpp history/match_saver.h
    history/player_list_model.cpp history/player_list_model.h
    history/player_memory.cpp history/player_memory.h
    history/player_stats.cpp history/player_stats.h
    history/player_stats_model.cpp history/player_stats_model.h
    history/replay.cpp history/replay.h
    history/review.cpp history/review.h
    history/strongest_tell.cpp history/strongest_tell.h
    history/tells_report.cpp history/tells_report.h
    isolation/isolation.cpp isolation/isolation.h
    isolation/run_permission.cpp isolation/run_permission.h
    match_controller.cpp match_controller.h
    mind/decision_text.cpp mind/decision_text.h
    mind/forecast_model.cpp mind/forecast_model.h
    mind/guess.cpp mind/guess.h
    mind/match_forecasts.cpp mind/match_forecasts.h
    mind/mind_text.cpp mind/mind_text.h
    mind/reason_text.cpp mind/reason_text.h
    mind/remark.cpp mind/remark.h
    play/autoplay.cpp play/autoplay.h
    play/dice_trial.cpp play/dice_trial.h
    play/live_match.cpp play/live_match.h
    play/match_start.cpp play/match_start.h
    play/match_text.cpp play/match_text.h
    play/play_session.cpp play/play_session.h
    play/playback.cpp play/playback.h
    play/presenter.cpp play/presenter.h
    play/seal.cpp play/seal.h
    play/series.cpp play/series.h
    play/single_bot.cpp play/single_bot.h
    play/sound_cues.cpp play/sound_cues.h
    play/trial.cpp play/trial.h
    play/trial_runner.cpp play/trial_runner.h
    seats/keyboard_seat.h
    seats/in_process_seat.cpp seats/in_process_seat.h
    seats/program_seat.cpp seats/program_seat.h
    seats/seated_player.cpp seats/seated_player.h
    result.h
    settings/match_config.cpp settings/match_config.h
    settings/match_setup.cpp settings/match_setup.h
    settings/preferences.cpp settings/preferences.h
    settings/settings_store.cpp settings/settings_store.h
    task.cpp task.h
    tournament/cross_table_model.cpp tournament/cross_table_model.h
    tournament/entrant_list_model.cpp tournament/entrant_list_model.h
    tournament/entrant_reader.cpp tournament/entrant_reader.h
    tournament/saved_tournaments.cpp tournament/saved_tournaments.h
    tournament/standings_model.cpp tournament/standings_model.h
    tournament/tournament_model.cpp tournament/tournament_model.h
    tournament/tournament_setup.cpp tournament/tournament_setup.h
    tournament/tournament_show.cpp tournament/tournament_show.h
    tournament/tournament_starter.cpp tournament/tournament_starter.h
    workshop/draft_store.cpp workshop/draft_store.h
    workshop/table_draft.cpp workshop/table_draft.h
    workshop/table_grid_model.cpp workshop/table_grid_model.h
    workshop/trial_bench.cpp workshop/trial_bench.h
    workshop/workshop_model.cpp workshop/workshop_model.h
)
set_target_properties(jokenpo_model PROPERTIES AUTOMOC ON)
target_link_libraries(jokenpo_model PUBLIC jokenpo_history jokenpo_tournament PRIVATE Qt6::Concurrent)
target_compile_options(jokenpo_model PRIVATE ${lightly_optimised})
target_precompile_headers(jokenpo_model REUSE_FROM jokenpo_text)
