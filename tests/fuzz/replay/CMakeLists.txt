throng_tests(fuzz throng_fuzzing)
