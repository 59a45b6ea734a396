throng_module(compute PUBLIC throng_matching)
