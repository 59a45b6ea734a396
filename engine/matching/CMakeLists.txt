throng_module(matching PUBLIC throng_graph PRIVATE Eigen3::Eigen)
