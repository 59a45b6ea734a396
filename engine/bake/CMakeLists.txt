pkg_check_modules(qhull REQUIRED IMPORTED_TARGET qhull_r)

# Debian's Recast comes with neither a CMake package nor a pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

throng_module(bake PUBLIC throng_document throng_runtime PRIVATE fmt::fmt PkgConfig::qhull ${RECAST_LIBRARY})
target_include_directories(throng_bake SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
