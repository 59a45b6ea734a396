# Under Emscripten: the C API as throng.js and throng.wasm, whose `createThrong()` gives the module.
set(header ${PROJECT_SOURCE_DIR}/engine/runtime/include/throng/throng.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} declarations REGEX "^THRONG_API ")
string(REGEX MATCHALL "throng_[a-z_]+" functions "${declarations}")
list(TRANSFORM functions PREPEND _)
list(JOIN functions , exported)

add_executable(throng_web)
set_target_properties(throng_web PROPERTIES OUTPUT_NAME throng LINKER_LANGUAGE CXX)
target_link_libraries(throng_web PRIVATE throng_c_api)
# Linking at -O2 would minify the script, with a Node module that only Debian's own Node finds.
target_link_options(throng_web PRIVATE -O1 --no-entry -sMODULARIZE -sEXPORT_NAME=createThrong -sALLOW_MEMORY_GROWTH
    -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=UTF8ToString
    -sEXPORTED_FUNCTIONS=_malloc,_free,${exported})
