add_compile_options(${lightly_optimised})

add_library(jokenpo_ui STATIC
    arena/arena_feed.cpp arena/arena_feed.h
    arena/arena_view.cpp arena/arena_view.h
    arena/bet_scene.cpp arena/bet_scene.h
    arena/card_item.cpp arena/card_item.h
    arena/drawing_item.cpp arena/drawing_item.h
    arena/face_item.cpp arena/face_item.h
    arena/hand_item.cpp arena/hand_item.h
    arena/scene.cpp arena/scene.h
    art/face_painter.cpp art/face_painter.h
    art/hand_painter.cpp art/hand_painter.h
    art/hand_pose.cpp art/hand_pose.h
    art/move_disc.cpp art/move_disc.h
    art/portrait.cpp art/portrait.h
    art/skin.cpp art/skin.h
    challenges/action_boxes.cpp challenges/action_boxes.h
    challenges/answer_view.cpp challenges/answer_view.h
    challenges/attempt_buttons.cpp challenges/attempt_buttons.h
    challenges/call_bar.cpp challenges/call_bar.h
    challenges/challenge_build_view.cpp challenges/challenge_build_view.h
    challenges/challenge_card.cpp challenges/challenge_card.h
    challenges/challenge_heading.cpp challenges/challenge_heading.h
    challenges/challenge_map.cpp challenges/challenge_map.h
    challenges/challenge_play_view.cpp challenges/challenge_play_view.h
    challenges/challenges_page.cpp challenges/challenges_page.h
    challenges/daily_banner.cpp challenges/daily_banner.h
    challenges/daily_card.cpp challenges/daily_card.h
    challenges/fight_view.cpp challenges/fight_view.h
    challenges/notebook_panel.cpp challenges/notebook_panel.h
    challenges/star_count.cpp challenges/star_count.h
    challenges/notebook_chart.cpp challenges/notebook_chart.h
    challenges/round_log.cpp challenges/round_log.h
    challenges/rule_panel.cpp challenges/rule_panel.h
    challenges/table_call_form.cpp challenges/table_call_form.h
    challenges/week_strip.cpp challenges/week_strip.h
    fairness/fairness_panel.cpp fairness/fairness_panel.h
    grid/grid_chart.cpp grid/grid_chart.h
    grid/grid_painting.cpp grid/grid_painting.h
    history/code_list.cpp history/code_list.h
    history/file_rows_view.cpp history/file_rows_view.h
    history/history_page.cpp history/history_page.h
    history/history_toolbar.cpp history/history_toolbar.h
    history/import_dialog.cpp history/import_dialog.h
    history/match_list.cpp history/match_list.h
    history/player_stats_view.cpp history/player_stats_view.h
    history/replay_view.cpp history/replay_view.h
    keyboard/key_position.cpp keyboard/key_position.h
    keyboard/keyboard_layout.cpp keyboard/keyboard_layout.h
    keyboard/system_keyboard.h
    mind/argument_box.cpp mind/argument_box.h
    mind/clue_list.cpp mind/clue_list.h
    mind/forecast_bars.cpp mind/forecast_bars.h
    mind/forecast_chart.cpp mind/forecast_chart.h
    mind/matrix_lesson.cpp mind/matrix_lesson.h
    mind/mind_details.cpp mind/mind_details.h
    mind/mind_panel.cpp mind/mind_panel.h
    mind/reaction_matrix_view.cpp mind/reaction_matrix_view.h
    mind/reads_chart.cpp mind/reads_chart.h
    play/bet_buttons.cpp play/bet_buttons.h
    play/bot_chooser.cpp play/bot_chooser.h
    play/bot_log_panel.cpp play/bot_log_panel.h
    play/bot_tile.cpp play/bot_tile.h
    play/finish_buttons.cpp play/finish_buttons.h
    play/giveaway_panel.cpp play/giveaway_panel.h
    play/key_map.cpp play/key_map.h
    play/length_chooser.cpp play/length_chooser.h
    play/match_bar.cpp play/match_bar.h
    play/match_notices.cpp play/match_notices.h
    play/memory_bar.cpp play/memory_bar.h
    play/move_button.cpp play/move_button.h
    play/move_pad.cpp play/move_pad.h
    play/play_footer.cpp play/play_footer.h
    play/play_page.cpp play/play_page.h
    play/round_strip.cpp play/round_strip.h
    play/series_panel.cpp play/series_panel.h
    play/setup_popup.cpp play/setup_popup.h
    play/side_panel.cpp play/side_panel.h
    play/skin_tone_button.cpp play/skin_tone_button.h
    play/throw_keys.cpp play/throw_keys.h
    play/variant_switch.cpp play/variant_switch.h
    play/watch_controls.cpp play/watch_controls.h
    room/guess_bar.cpp room/guess_bar.h
    room/habits_grid.cpp room/habits_grid.h
    room/habits_page.cpp room/habits_page.h
    room/habits_view.cpp room/habits_view.h
    room/join_card.cpp room/join_card.h
    room/open_room_notice.cpp room/open_room_notice.h
    room/phone_art.cpp room/phone_art.h
    room/player_tiles.cpp room/player_tiles.h
    room/progress_card.cpp room/progress_card.h
    room/qr_code.cpp room/qr_code.h
    room/room_page.cpp room/room_page.h
    rules/beats_diagram.cpp rules/beats_diagram.h
    rules/formula_explorer.cpp rules/formula_explorer.h
    rules/formula_plot.cpp rules/formula_plot.h
    rules/rules_page.cpp rules/rules_page.h
    tells/example_chart.cpp tells/example_chart.h
    tells/luck_chart.cpp tells/luck_chart.h
    tells/share_charts.cpp tells/share_charts.h
    tells/tell_column.cpp tells/tell_column.h
    tells/tells_page.cpp tells/tells_page.h
    tells/tells_sheet.cpp tells/tells_sheet.h
    tells/tells_summary.cpp tells/tells_summary.h
    tells/transition_diagram.cpp tells/transition_diagram.h
    theme/colors.cpp theme/colors.h
    theme/system_scheme.cpp theme/system_scheme.h
    theme/theme.cpp theme/theme.h
    tournament/result_tables.cpp tournament/result_tables.h
    tournament/entrant_delegate.cpp tournament/entrant_delegate.h
    tournament/entrants_view.cpp tournament/entrants_view.h
    tournament/assignment_steps.cpp tournament/assignment_steps.h
    tournament/code_dialog.cpp tournament/code_dialog.h
    tournament/entrant_details.cpp tournament/entrant_details.h
    tournament/export_notice.cpp tournament/export_notice.h
    tournament/match_settings.cpp tournament/match_settings.h
    tournament/owners_dialog.cpp tournament/owners_dialog.h
    tournament/rubric_dialog.cpp tournament/rubric_dialog.h
    tournament/match_view.cpp tournament/match_view.h
    tournament/podium.cpp tournament/podium.h
    tournament/results_view.cpp tournament/results_view.h
    tournament/round_mosaic.cpp tournament/round_mosaic.h
    tournament/run_controls.cpp tournament/run_controls.h
    tournament/saved_tournaments_bar.cpp tournament/saved_tournaments_bar.h
    tournament/score_chart.cpp tournament/score_chart.h
    tournament/show_view.cpp tournament/show_view.h
    tournament/table_bot_card.cpp tournament/table_bot_card.h
    tournament/tournament_page.cpp tournament/tournament_page.h
    widgets/accessibility.cpp widgets/accessibility.h
    widgets/chart.cpp widgets/chart.h
    widgets/choice_box.cpp widgets/choice_box.h
    widgets/described_item_delegate.cpp widgets/described_item_delegate.h
    widgets/dialogs.cpp widgets/dialogs.h
    widgets/drop_down_button.cpp widgets/drop_down_button.h
    widgets/elided_label.cpp widgets/elided_label.h
    widgets/input_guard.cpp widgets/input_guard.h
    widgets/jumping_slider.h
    widgets/name_validator.h
    widgets/isolation_notice.cpp widgets/isolation_notice.h
    widgets/layouts.cpp widgets/layouts.h
    widgets/notice.cpp widgets/notice.h
    widgets/painting.cpp widgets/painting.h
    widgets/parts.cpp widgets/parts.h
    widgets/plain_item_delegate.cpp widgets/plain_item_delegate.h
    widgets/plot.cpp widgets/plot.h
    widgets/screen_reader_actions.cpp widgets/screen_reader_actions.h
    widgets/segmented_control.cpp widgets/segmented_control.h
    widgets/tab_order.cpp widgets/tab_order.h
    widgets/task_bar.cpp widgets/task_bar.h
    widgets/toggle_switch.cpp widgets/toggle_switch.h
    widgets/translated.cpp widgets/translated.h
    widgets/wrapping_row.cpp widgets/wrapping_row.h
    window/desktop_app.cpp window/desktop_app.h
    window/header_bar.cpp window/header_bar.h
    window/history_notices.cpp window/history_notices.h
    window/startup_options.cpp window/startup_options.h
    window/main_menu.cpp window/main_menu.h
    window/main_window.cpp window/main_window.h
    window/page_scroller.cpp window/page_scroller.h
    window/pages.cpp window/pages.h
    workshop/opponent_tile.cpp workshop/opponent_tile.h
    workshop/table_editor.cpp workshop/table_editor.h
    workshop/table_grid.cpp workshop/table_grid.h
    workshop/tally_bar.cpp workshop/tally_bar.h
    workshop/trial_panel.cpp workshop/trial_panel.h
    workshop/workshop_page.cpp workshop/workshop_page.h
)
set_target_properties(jokenpo_ui PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
# The generated type registration includes its headers by their bare names.
target_include_directories(jokenpo_ui PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE arena theme)
target_link_libraries(jokenpo_ui PUBLIC jokenpo_room Qt6::Widgets Qt6::Quick Qt6::QuickWidgets)
find_path(JOKENPO_QRENCODE_INCLUDE qrencode.h REQUIRED)
find_library(JOKENPO_QRENCODE qrencode REQUIRED)
target_include_directories(jokenpo_ui SYSTEM PRIVATE ${JOKENPO_QRENCODE_INCLUDE})
target_link_libraries(jokenpo_ui PRIVATE ${JOKENPO_QRENCODE})
target_precompile_headers(jokenpo_ui REUSE_FROM jokenpo_text)
add_system_source(jokenpo_ui keyboard/system_keyboard ${JOKENPO_SYSTEM})
if(JOKENPO_SYSTEM STREQUAL "linux")
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Keymaps REQUIRED IMPORTED_TARGET xkbcommon xkbcommon-x11 xcb-xkb wayland-client)
    target_link_libraries(jokenpo_ui PRIVATE PkgConfig::Keymaps)
endif()
if(TARGET Qt6::DBus)
    target_link_libraries(jokenpo_ui PUBLIC Qt6::DBus)
    target_compile_definitions(jokenpo_ui PUBLIC JOKENPO_HAS_DBUS)
endif()

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_qml_module(jokenpo_ui
    URI Jokenpo
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Jokenpo
    DEPENDENCIES QtQuick
    QML_FILES
        qml/Act.qml
        qml/Acts.qml
        qml/Arena.qml
        qml/Arm.qml
        qml/BetFinish.qml
        qml/BetStage.qml
        qml/BetTrack.qml
        qml/Bits.qml
        qml/Bubble.qml
        qml/Chant.qml
        qml/Confetti.qml
        qml/Duel.qml
        qml/Emblem.qml
        qml/Finish.qml
        qml/GuessCards.qml
        qml/Host.qml
        qml/Impact.qml
        qml/Label.qml
        qml/Light.qml
        qml/MatchStage.qml
        qml/Picture.qml
        qml/Pips.qml
        qml/ProgressLine.qml
        qml/Prop.qml
        qml/PuzzleStage.qml
        qml/PuzzleVerdict.qml
        qml/ReadyBadge.qml
        qml/RoundCounter.qml
        qml/ScoreCorner.qml
        qml/Shout.qml
        qml/Stance.qml
        qml/Stars.qml
        qml/acts/Bump.qml
        qml/acts/Cover.qml
        qml/acts/Crush.qml
        qml/acts/Cut.qml
        qml/acts/Decapitate.qml
        qml/acts/Disprove.qml
        qml/acts/Eat.qml
        qml/acts/Poison.qml
        qml/acts/Smash.qml
        qml/acts/Squash.qml
        qml/acts/Vaporize.qml
)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB drawings CONFIGURE_DEPENDS ${resource_dir}/art/*.svg ${resource_dir}/icons/*.svg)
qt_add_resources(jokenpo_ui drawings
    PREFIX /
    BASE ${resource_dir}
    FILES ${drawings} ${resource_dir}/icons/jokenpo-128.png ${resource_dir}/style.qss
)

qt_add_executable(jokenpo main.cpp)
# Only a static Qt needs its QML plugins linked in. With Debian 13's, looking for them warns.
set_target_properties(jokenpo PROPERTIES QT_QML_MODULE_NO_IMPORT_SCAN ON)
target_compile_definitions(jokenpo PRIVATE JOKENPO_VERSION="${PROJECT_VERSION}")
target_link_libraries(jokenpo PRIVATE jokenpo_ui jokenpo_uiplugin)
target_precompile_headers(jokenpo REUSE_FROM jokenpo_text)

if(JOKENPO_SOUND)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
endif()
if(TARGET Qt6::Multimedia)
    add_subdirectory(sound)
    target_link_libraries(jokenpo PRIVATE jokenpo_sound)
else()
    message(STATUS "Without Qt Multimedia: the game will be silent")
endif()
