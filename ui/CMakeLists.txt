# The QML module `Throng`: every C++ and QML file below this folder, the icons and the shaders.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB_RECURSE views CONFIGURE_DEPENDS *.qml)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*)
include(ThrongShaders)
throng_expand_shaders(${PROJECT_SOURCE_DIR}/resources/shaders shaders)

# Views are qrc:/Throng/NAME.qml, whatever their folder; assets are qrc:/Throng/FOLDER/NAME.
foreach(view ${views})
    cmake_path(GET view FILENAME alias)
    set_source_files_properties(${view} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
foreach(asset ${icons} ${shaders})
    string(REGEX MATCH "[^/]+/[^/]+$" alias ${asset})
    set_source_files_properties(${asset} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
set_source_files_properties(${CMAKE_CURRENT_SOURCE_DIR}/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

add_library(throng_ui STATIC ${sources})
set_target_properties(throng_ui PROPERTIES AUTOMOC ON)
qt_add_qml_module(throng_ui URI Throng VERSION 1.0 NO_CACHEGEN
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Throng
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES ${views}
    RESOURCES ${icons} ${shaders})
target_link_libraries(throng_ui
    PUBLIC throng_options throng_workspace throng_export Qt6::Quick Qt6::Quick3D
    PRIVATE Qt6::QuickControls2 Qt6::Svg)
target_compile_definitions(throng_ui PUBLIC QT_NO_KEYWORDS PRIVATE THRONG_VERSION="${PROJECT_VERSION}")

# The generated type registration includes headers by their bare names.
foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    target_include_directories(throng_ui PRIVATE ${folder})
endforeach()

# Generated glue is slow to optimise, and gains nothing by it.
if(NOT MSVC)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/throng_ui_autogen/mocs_compilation.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/throng_ui_qmltyperegistrations.cpp APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
