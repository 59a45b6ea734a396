# throng_module(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the static library throng_NAME from every source below the current folder.
function(throng_module name)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(throng_${name} STATIC ${sources})
    set_target_properties(throng_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(throng_${name} PUBLIC throng_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# throng_tests(NAME libraries...)
# Makes the Google Test program NAME_tests from every source below the current folder.
function(throng_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    target_link_libraries(${name}_tests PRIVATE throng_test_support GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

# throng_embed(TARGET NAME files...)
# Adds to TARGET a function `std::string_view throng::NAME()` that returns the files' text, joined.
function(throng_embed target name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ThrongEmbed.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${ARGN} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${output} "-DINPUTS=${ARGN}" -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()
