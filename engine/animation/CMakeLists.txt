throng_module(animation PUBLIC throng_core PRIVATE Eigen3::Eigen)
