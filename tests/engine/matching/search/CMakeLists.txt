throng_tests(search throng_matching)
