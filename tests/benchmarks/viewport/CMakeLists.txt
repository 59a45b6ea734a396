file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(throng-viewport-bench ${sources} ../measure.cpp)
target_link_libraries(throng-viewport-bench PRIVATE throng_ui throng_uiplugin fmt::fmt)
add_dependencies(throng-viewport-bench throng-model-reader)
