throng_tests(import throng_import)
add_dependencies(import_tests throng-model-reader)
