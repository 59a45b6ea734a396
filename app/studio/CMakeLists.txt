add_executable(throng-studio WIN32 main.cpp)
target_link_libraries(throng-studio PRIVATE throng_ui throng_uiplugin)
add_dependencies(throng-studio throng-model-reader throng_pack_libraries)

# Each resources/translations/throng_LANGUAGE.ts is compiled to where the studio looks for it. The target
# `translations` brings them up to date with the sources, and writes throng.ts to start a new one from.
find_program(THRONG_LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(THRONG_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
if(THRONG_LUPDATE AND THRONG_LRELEASE)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/throng_*.ts)
    add_custom_target(translations VERBATIM
        COMMAND throng-studio --engine-words > engine_words.cpp
        COMMAND ${THRONG_LUPDATE} -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/ui engine_words.cpp
            -locations none -no-obsolete -ts ${PROJECT_BINARY_DIR}/throng.ts ${catalogues})
    set(folder ${PROJECT_BINARY_DIR}/bin/translations)
    foreach(catalogue ${catalogues})
        cmake_path(GET catalogue STEM name)
        add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${catalogue} VERBATIM
            COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
            COMMAND ${THRONG_LRELEASE} -silent ${catalogue} -qm ${folder}/${name}.qm)
        target_sources(throng-studio PRIVATE ${folder}/${name}.qm)
    endforeach()
endif()
