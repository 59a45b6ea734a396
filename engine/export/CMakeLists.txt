pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
throng_module(export PUBLIC throng_bake
    PRIVATE throng_physics fmt::fmt nlohmann_json::nlohmann_json PkgConfig::tinygltf)

# Each file under resources/engines is built in, for `engine_file` to give out.
set(folder ${PROJECT_SOURCE_DIR}/resources/engines)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
list(FILTER files EXCLUDE REGEX "__pycache__")
foreach(file ${files})
    string(MAKE_C_IDENTIFIER "engine_file_${file}" function)
    throng_embed(throng_export ${function} ${folder}/${file})
    string(APPEND declarations "std::string_view ${function}();\n")
    string(APPEND entries "{\"${file}\", ${function}()},\n")
endforeach()
configure_file(engine_files.cpp.in engine_files.cpp @ONLY)
target_sources(throng_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/engine_files.cpp)

include(GNUInstallDirs)
target_compile_definitions(throng_export PRIVATE THRONG_LIBRARY_FOLDER="${CMAKE_INSTALL_LIBDIR}")
