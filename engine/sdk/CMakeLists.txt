# The C API: linked statically into tests, and as the library that games use.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(throng_c_api OBJECT ${sources})
target_compile_definitions(throng_c_api PRIVATE THRONG_BUILDING_SDK)
target_include_directories(throng_c_api PUBLIC ${PROJECT_SOURCE_DIR}/engine/runtime/include)
target_link_libraries(throng_c_api PUBLIC throng_packs)

if(EMSCRIPTEN)
    include(ThrongWebModule)
    return()
endif()

# throng_sdk_library(TARGET NAME sources...)
# A shared library that shows only the C API's names.
function(throng_sdk_library target name)
    add_library(${target} SHARED ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name} VERSION ${PROJECT_VERSION}
        SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib LINKER_LANGUAGE CXX)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine/runtime/include
        INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    if(MINGW)
        target_link_options(${target} PRIVATE -static)
    elseif(APPLE)
        target_link_options(${target} PRIVATE LINKER:-exported_symbol,_throng_*)
    elseif(UNIX)
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
    install(TARGETS ${target} EXPORT Throng COMPONENT sdk)
endfunction()

throng_sdk_library(throng_sdk throng)
target_link_libraries(throng_sdk PRIVATE throng_c_api)

if(THRONG_TOOLS)
    throng_sdk_library(throng_sdk_opencl throng_opencl extensions/opencl_extension.cpp)
    target_link_libraries(throng_sdk_opencl PRIVATE throng_compute)
    throng_sdk_library(throng_sdk_bullet throng_bullet extensions/bullet_extension.cpp)
    target_link_libraries(throng_sdk_bullet PRIVATE throng_physics)
    set_target_properties(throng_sdk_opencl throng_sdk_bullet PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
endif()
