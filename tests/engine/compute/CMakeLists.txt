find_package(OpenCL REQUIRED)
throng_tests(compute throng_crowd_test_support OpenCL::OpenCL ${CMAKE_DL_LIBS})

# Oclgrind interprets the kernels, and reports races, divergent barriers and reads out of bounds.
find_program(THRONG_OCLGRIND oclgrind)
if(THRONG_OCLGRIND)
    function(throng_oclgrind_test name filter count)
        add_test(NAME Oclgrind.${name}
            COMMAND ${THRONG_OCLGRIND} --data-races --uniform-writes --check-api --num-threads 1
                $<TARGET_FILE:compute_tests> --gtest_filter=${filter})
        # Oclgrind exits with 0 whatever it finds. A report names its kernel, or starts with "Oclgrind - ".
        set_tests_properties(Oclgrind.${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT THRONG_CACHE_DIR=
            PASS_REGULAR_EXPRESSION "on Oclgrind Simulator.*PASSED  \\] ${count} test"
            FAIL_REGULAR_EXPRESSION "Kernel:;Oclgrind - ;OCLGRIND FATAL;FAILED;SKIPPED")
    endfunction()
    throng_oclgrind_test(FindsNoFaultInEitherSearchKernel *InAFewSmallCases/*Kernel 2)
    throng_oclgrind_test(FindsNoFaultInThePoseKernels DevicePoses.*InAFewSmallCases 1)
else()
    message(STATUS "Oclgrind is not installed, so the kernels are not checked for data races")
endif()
