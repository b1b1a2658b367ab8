qt_add_executable(jokenpo-cli
    check_command.cpp
    commands.h
    console.cpp console.h
    job.cpp job.h
    json_report.cpp json_report.h
    list_command.cpp
    main.cpp
    play_commands.cpp
    request.cpp request.h
)
target_compile_definitions(jokenpo-cli PRIVATE JOKENPO_VERSION="${PROJECT_VERSION}")
target_link_libraries(jokenpo-cli PRIVATE jokenpo_tournament)
target_precompile_headers(jokenpo-cli PRIVATE <QCoreApplication> <QJsonObject> <QProcess>)
