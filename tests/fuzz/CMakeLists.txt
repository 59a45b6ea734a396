find_package(nlohmann_json REQUIRED)

add_library(throng_fuzzing STATIC mutation.cpp readers.cpp seeds.cpp)
target_link_libraries(throng_fuzzing PUBLIC throng_bake throng_physics throng_packs throng_test_support
    PRIVATE nlohmann_json::nlohmann_json)

if(THRONG_FUZZER)
    add_executable(throng-fuzz fuzzer.cpp)
    target_link_options(throng-fuzz PRIVATE -fsanitize=fuzzer)
else()
    # It cannot be linked without libFuzzer, but is still compiled and linted.
    add_library(throng-fuzz OBJECT fuzzer.cpp)
endif()
target_link_libraries(throng-fuzz PRIVATE throng_fuzzing)

add_subdirectory(replay)
