add_executable(throng-studio WIN32 main.cpp)
target_link_libraries(throng-studio PRIVATE throng_ui throng_uiplugin)
add_dependencies(throng-studio throng-model-reader throng_pack_libraries)
