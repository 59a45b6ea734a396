find_package(fmt REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
find_package(faiss REQUIRED)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(throng-bench ${sources})
# OpenBLAS comes first, so that FAISS uses it whichever BLAS is the system's default.
target_link_libraries(throng-bench PRIVATE throng_workspace PkgConfig::openblas faiss fmt::fmt)
add_dependencies(throng-bench throng-model-reader)
