throng_module(navigation PUBLIC throng_core)
