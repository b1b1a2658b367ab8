add_library(jokenpo_storage STATIC
    csv_writer.cpp csv_writer.h
)
target_link_libraries(jokenpo_storage PUBLIC jokenpo_core Qt6::Core)
