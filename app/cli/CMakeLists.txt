find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(throng live_output.cpp main.cpp project_commands.cpp run_commands.cpp nodes_command.cpp output.cpp)
target_compile_definitions(throng PRIVATE THRONG_VERSION="${PROJECT_VERSION}")
target_link_libraries(throng PRIVATE throng_workspace throng_export CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_sources(throng PRIVATE check_command.cpp export_command.cpp salvage_command.cpp style_command.cpp)
add_dependencies(throng throng-model-reader throng_pack_libraries)
