find_package(nlohmann_json REQUIRED)
throng_tests(export throng_export throng_crowd_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(export_tests PRIVATE THRONG_PROGRAM="$<TARGET_FILE:throng>")
add_dependencies(export_tests throng throng_sdk)
