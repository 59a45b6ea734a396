# What is installed and exported, tried from outside the build.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME Installed.TheCExampleRunsThePlazaAsTheCommandDoes
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_sdk.sh ${PROJECT_BINARY_DIR})
endif()
if(TARGET throng_web_runtime)
    add_test(NAME WebExport.ShowsAMovingCrowdInChromium
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web_export.sh $<TARGET_FILE:throng>)
    set_tests_properties(WebExport.ShowsAMovingCrowdInChromium PROPERTIES TIMEOUT 600)
endif()
