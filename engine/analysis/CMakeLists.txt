find_package(meshoptimizer REQUIRED)

throng_module(analysis PUBLIC throng_import PRIVATE Eigen3::Eigen fmt::fmt meshoptimizer::meshoptimizer)
