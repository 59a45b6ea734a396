throng_tests(poses throng_graph)
