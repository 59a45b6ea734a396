# Puts what the web export copies beside the programs: the runtime as WebAssembly, and three.js.
find_program(THRONG_EMCMAKE emcmake)
find_path(THRONG_THREE build/three.min.js PATHS /usr/share/javascript/three NO_DEFAULT_PATH)
if(NOT THRONG_EMCMAKE OR NOT THRONG_THREE)
    message(WARNING "Emscripten or three.js (r111; set THRONG_THREE) is missing, so there is no web export")
    return()
endif()

set(web ${PROJECT_BINARY_DIR}/bin/web)
configure_file(${THRONG_THREE}/build/three.min.js ${web}/three.min.js COPYONLY)
configure_file(${THRONG_THREE}/examples/js/controls/OrbitControls.js ${web}/OrbitControls.js COPYONLY)

include(ExternalProject)
ExternalProject_Add(throng_web_runtime SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${PROJECT_BINARY_DIR}/web
    CONFIGURE_COMMAND ${THRONG_EMCMAKE} ${CMAKE_COMMAND} -S <SOURCE_DIR> -G ${CMAKE_GENERATOR} --log-level=WARNING
        -DCMAKE_BUILD_TYPE=Release -DTHRONG_TOOLS=OFF
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target throng_web
    BUILD_ALWAYS ON USES_TERMINAL_BUILD ON
    INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_if_different <BINARY_DIR>/bin/throng.js <BINARY_DIR>/bin/throng.wasm ${web})
add_dependencies(throng throng_web_runtime)
