throng_module(test_support PUBLIC throng_core GTest::gtest)
target_compile_definitions(throng_test_support PRIVATE THRONG_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
