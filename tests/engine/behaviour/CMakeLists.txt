throng_tests(behaviour throng_behaviour rapidcheck)
target_sources(behaviour_tests PRIVATE ../graph/nodes/allocations.cpp)
