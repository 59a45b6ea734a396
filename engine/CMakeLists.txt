include(ThrongHeaderLibraries)

# A module may use only those before it.
foreach(module core animation graph matching behaviour navigation crowd runtime)
    add_subdirectory(${module})
endforeach()

if(THRONG_TOOLS)
    find_package(PkgConfig REQUIRED)
    find_package(Threads REQUIRED)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    foreach(module compute physics import analysis document bake export workspace)
        add_subdirectory(${module})
    endforeach()
endif()

add_subdirectory(sdk)
