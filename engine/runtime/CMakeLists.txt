throng_module(runtime PUBLIC throng_crowd)
