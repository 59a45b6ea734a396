pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
throng_module(document PUBLIC throng_analysis throng_runtime
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::libzip)
