add_subdirectory(model_reader)
add_subdirectory(cli)
