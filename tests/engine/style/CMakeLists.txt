throng_tests(style throng_crowd_test_support)
add_dependencies(style_tests throng-model-reader)
