find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests spend their time in the engine, so optimising them further only slows the build.
if(NOT MSVC AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    add_compile_options(-O1)
endif()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS engine/CMakeLists.txt app/CMakeLists.txt plugins/CMakeLists.txt)
foreach(suite ${suites})
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(ci)
add_subdirectory(fuzz)
add_subdirectory(packaging)
if(THRONG_STUDIO)
    add_subdirectory(ui)
endif()
