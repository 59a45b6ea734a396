find_library(DETOUR_LIBRARY Detour REQUIRED)
throng_tests(navigation throng_crowd_test_support ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(navigation_tests SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_sources(navigation_tests PRIVATE ../graph/nodes/allocations.cpp)
