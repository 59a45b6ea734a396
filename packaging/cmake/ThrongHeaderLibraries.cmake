# The two header-only libraries that the runtime needs.
if(NOT CMAKE_CROSSCOMPILING)
    find_package(Eigen3 3.4 REQUIRED NO_MODULE)
    find_package(tl-expected REQUIRED)
    return()
endif()

# The build machine's copies serve, but its include folder would bring its C library along.
function(throng_borrow_headers target header)
    string(MAKE_C_IDENTIFIER THRONG_${target} found)
    find_path(${found} ${header} PATHS /usr/include /usr/local/include PATH_SUFFIXES eigen3
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    cmake_path(GET header PARENT_PATH folder)
    file(COPY ${${found}}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/borrowed)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/borrowed)
endfunction()

throng_borrow_headers(Eigen3::Eigen Eigen/Core)
throng_borrow_headers(tl::expected tl/expected.hpp)
