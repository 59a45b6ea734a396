find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(throng ${sources})
target_compile_definitions(throng PRIVATE THRONG_VERSION="${PROJECT_VERSION}")
target_link_libraries(throng PRIVATE throng_workspace throng_export CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(throng throng-model-reader throng_pack_libraries)
