add_library(jokenpo_analysis STATIC
    examples.cpp examples.h
    forecast_log.cpp forecast_log.h
    forecast_quality.cpp forecast_quality.h
    forecast_track.cpp forecast_track.h
    interval.cpp interval.h
    move_log.cpp move_log.h
    tells.cpp tells.h
)
target_link_libraries(jokenpo_analysis PUBLIC jokenpo_core)
