throng_tests(blend_space throng_crowd_test_support)
target_sources(blend_space_tests PRIVATE ../nodes/allocations.cpp)
