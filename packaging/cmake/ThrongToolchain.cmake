# Compiler, linker and output settings shared by every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(THRONG_CCACHE ccache)
if(THRONG_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let checkouts in different folders share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${THRONG_CCACHE})
endif()

add_library(throng_options INTERFACE)
target_include_directories(throng_options INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
    target_compile_options(throng_options INTERFACE /W4 /utf-8 /fp:precise
        $<$<BOOL:${THRONG_WARNINGS_AS_ERRORS}>:/WX>)
    target_compile_definitions(throng_options INTERFACE NOMINMAX)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Without contraction a run gives the same numbers on processors with and without FMA.
    target_compile_options(throng_options INTERFACE -ffp-contract=off -fno-math-errno
        -Wall -Wextra -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
        $<$<BOOL:${THRONG_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 warns falsely inside std::string (GCC bug 105329).
        target_compile_options(throng_options INTERFACE -Wno-restrict)
    endif()
endif()

if(EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(throng_options INTERFACE -include ${PROJECT_SOURCE_DIR}/packaging/web/old_libcxx.h)
endif()

find_program(THRONG_MOLD mold)
if(THRONG_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
    add_link_options(-fuse-ld=mold)
endif()
