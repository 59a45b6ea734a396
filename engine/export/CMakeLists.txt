pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
throng_module(export PUBLIC throng_bake PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::tinygltf)
