add_test(NAME Layers.AWrongIncludeFailsTheCheck COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
