throng_tests(scene throng_crowd_test_support)
target_sources(scene_tests PRIVATE ../graph/nodes/allocations.cpp)
