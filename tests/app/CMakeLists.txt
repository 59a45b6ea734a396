find_package(nlohmann_json REQUIRED)
throng_tests(cli throng_crowd_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE THRONG_PROGRAM="$<TARGET_FILE:throng>")
add_dependencies(cli_tests throng)
