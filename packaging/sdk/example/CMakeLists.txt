cmake_minimum_required(VERSION 3.16)
project(ThrongExample LANGUAGES C)

find_package(Throng REQUIRED)
add_executable(crowd crowd.c)
target_link_libraries(crowd PRIVATE Throng::throng)
