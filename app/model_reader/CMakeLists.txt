find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# The only program that links Assimp. Whatever imports models needs add_dependencies() on it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(throng-model-reader ${sources})
target_link_libraries(throng-model-reader
    PRIVATE throng_import assimp::assimp fmt::fmt nlohmann_json::nlohmann_json PkgConfig::stb)
