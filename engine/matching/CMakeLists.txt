throng_module(matching PUBLIC throng_graph PRIVATE Eigen3::Eigen)
# The same templates are compiled there for other instruction sets.
set_source_files_properties(search/x86_paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
