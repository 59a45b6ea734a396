throng_module(animation PUBLIC throng_core)
