find_package(OpenCL REQUIRED)
throng_tests(compute throng_compute OpenCL::OpenCL ${CMAKE_DL_LIBS})

# Oclgrind interprets the kernels, and reports races, divergent barriers and reads out of bounds.
find_program(THRONG_OCLGRIND oclgrind)
if(THRONG_OCLGRIND)
    add_test(NAME Oclgrind.FindsNoFaultInEitherKernel
        COMMAND ${THRONG_OCLGRIND} --data-races --uniform-writes --check-api --num-threads 1
            $<TARGET_FILE:compute_tests> --gtest_filter=*InAFewSmallCases/*Kernel)
    # Oclgrind exits with 0 whatever it finds. A report names its kernel, or starts with "Oclgrind - ".
    set_tests_properties(Oclgrind.FindsNoFaultInEitherKernel PROPERTIES TIMEOUT 600
        ENVIRONMENT THRONG_CACHE_DIR=
        PASS_REGULAR_EXPRESSION "on Oclgrind Simulator.*PASSED  \\] 2 tests"
        FAIL_REGULAR_EXPRESSION "Kernel:;Oclgrind - ;OCLGRIND FATAL;FAILED;SKIPPED")
else()
    message(STATUS "Oclgrind is not installed, so the kernels are not checked for data races")
endif()
