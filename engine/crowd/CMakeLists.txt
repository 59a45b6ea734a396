throng_module(crowd PUBLIC throng_matching)
