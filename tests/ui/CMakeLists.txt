# One program, and one run of it: starting a display and a renderer costs more than most of its tests.
find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(THRONG_XVFB_RUN xvfb-run)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(ui_tests ${sources})
target_link_libraries(ui_tests PRIVATE throng_ui throng_uiplugin throng_test_support Qt6::Test)
set_property(SOURCE language/translation_test.cpp PROPERTY COMPILE_DEFINITIONS
    THRONG_LUPDATE="${THRONG_LUPDATE}" THRONG_LRELEASE="${THRONG_LRELEASE}")
add_dependencies(ui_tests throng throng-studio)

if(THRONG_XVFB_RUN)
    add_test(NAME Studio COMMAND ${THRONG_XVFB_RUN} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:ui_tests>)
    set_property(TEST Studio PROPERTY ENVIRONMENT QT_QPA_PLATFORM=xcb)
else()
    add_test(NAME Studio COMMAND ui_tests)
endif()
# It is the longest by far, so it starts first.
set_tests_properties(Studio PROPERTIES TIMEOUT 1800 COST 1000)
