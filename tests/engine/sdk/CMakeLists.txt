# Through the shared libraries, as a game calls them.
throng_tests(sdk throng_crowd_test_support throng_sdk throng_sdk_bullet throng_sdk_opencl)
target_include_directories(sdk_tests PRIVATE ${PROJECT_SOURCE_DIR}/engine/runtime/include)
target_link_libraries(sdk_tests PRIVATE throng_packs)
