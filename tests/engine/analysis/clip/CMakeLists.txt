throng_tests(clip throng_analysis)
add_dependencies(clip_tests throng-model-reader)
