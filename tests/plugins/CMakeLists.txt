set(folder ${CMAKE_CURRENT_BINARY_DIR}/libraries)
throng_tests(plugins throng_crowd_test_support)
target_compile_definitions(plugins_tests PRIVATE THRONG_TEST_PACKS="${folder}"
    THRONG_PACK_ENDING="${CMAKE_SHARED_MODULE_SUFFIX}")
add_dependencies(plugins_tests throng_pack_libraries)

foreach(name sample newer stranger)
    throng_node_pack(throng_pack_${name} ${folder} ../support/packs/sample_pack.cpp)
    add_dependencies(plugins_tests throng_pack_${name})
endforeach()
target_compile_definitions(throng_pack_newer PRIVATE SAMPLE_VERSION=99)
target_compile_definitions(throng_pack_stranger PRIVATE SAMPLE_NO_ENTRY)
