throng_tests(ik throng_crowd_test_support)
target_sources(ik_tests PRIVATE ../graph/nodes/allocations.cpp)
