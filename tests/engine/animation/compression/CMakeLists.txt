throng_tests(compression throng_analysis)
add_dependencies(compression_tests throng-model-reader)
