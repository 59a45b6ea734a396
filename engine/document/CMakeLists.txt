pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
throng_module(document PUBLIC throng_analysis throng_runtime
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::libzip ${CMAKE_DL_LIBS})
# Reading and writing each have their own kind of JSON value.
set_source_files_properties(file/read_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB behaviours CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/behaviours/*.json)
throng_embed(throng_document shipped_behaviour_texts ${behaviours})
