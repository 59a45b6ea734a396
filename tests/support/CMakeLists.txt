add_library(throng_test_support STATIC folders.cpp)
target_link_libraries(throng_test_support PUBLIC throng_core GTest::gtest)
target_compile_definitions(throng_test_support PRIVATE THRONG_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")

add_subdirectory(crowd)
