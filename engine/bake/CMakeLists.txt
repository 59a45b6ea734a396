pkg_check_modules(qhull REQUIRED IMPORTED_TARGET qhull_r)
throng_module(bake PUBLIC throng_document throng_runtime PRIVATE fmt::fmt PkgConfig::qhull)
