# throng_node_pack(TARGET FOLDER sources...)
# Makes a node pack as a shared library in FOLDER. It sees only the plugin header, as anyone's pack does.
function(throng_node_pack target folder)
    add_library(${target} MODULE ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine/runtime/include)
    target_link_libraries(${target} PRIVATE throng_options)
    string(REPLACE "throng_pack_" "" name ${target})
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name} CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY $<1:${folder}>)
endfunction()

# The shipped packs, linked statically: for the web, the SDK and tests.
add_library(throng_packs STATIC shipped_packs.cpp)
target_compile_definitions(throng_packs PRIVATE THRONG_STATIC_PACK)
target_include_directories(throng_packs PRIVATE ${PROJECT_SOURCE_DIR}/engine/runtime/include)
target_link_libraries(throng_packs PUBLIC throng_runtime)

# The same as shared libraries beside the programs, which load them.
add_custom_target(throng_pack_libraries)
foreach(pack groups utility)
    file(GLOB sources CONFIGURE_DEPENDS ${pack}/*.cpp)
    target_sources(throng_packs PRIVATE ${sources})
    if(NOT EMSCRIPTEN)
        throng_node_pack(throng_pack_${pack} ${PROJECT_BINARY_DIR}/bin/plugins ${sources})
        add_dependencies(throng_pack_libraries throng_pack_${pack})
    endif()
endforeach()
