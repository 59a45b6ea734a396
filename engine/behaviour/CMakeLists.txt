throng_module(behaviour PUBLIC throng_graph)
