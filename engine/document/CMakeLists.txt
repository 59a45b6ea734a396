pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_package(ZLIB REQUIRED)
throng_module(document PUBLIC throng_analysis throng_runtime
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::libzip ZLIB::ZLIB ${CMAKE_DL_LIBS})

file(GLOB behaviours CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/behaviours/*.json)
throng_embed(throng_document shipped_behaviour_texts ${behaviours})
