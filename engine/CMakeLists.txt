find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# A module may use only those before it.
foreach(module core animation graph matching behaviour navigation crowd runtime compute physics import analysis
        document bake export workspace)
    add_subdirectory(${module})
endforeach()
