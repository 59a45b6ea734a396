throng_tests(nodes throng_bake)
