# One target per folder, so that each link line shows what a layer may use.
add_subdirectory(core)
add_subdirectory(bots)
add_subdirectory(analysis)
add_subdirectory(text)
add_subdirectory(model)
