pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET bullet)
throng_module(physics PUBLIC throng_crowd PRIVATE PkgConfig::Bullet)
