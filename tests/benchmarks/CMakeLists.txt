find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenCL REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
find_package(faiss REQUIRED)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(throng-bench ${sources})
# OpenBLAS comes first, so that FAISS uses it whichever BLAS is the system's default.
target_link_libraries(throng-bench PRIVATE throng_crowd_test_support PkgConfig::openblas faiss
    ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} CLI11::CLI11 OpenCL::OpenCL fmt::fmt)

if(THRONG_STUDIO)
    add_subdirectory(viewport)
endif()
