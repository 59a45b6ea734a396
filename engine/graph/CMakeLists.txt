throng_module(graph PUBLIC throng_animation)
