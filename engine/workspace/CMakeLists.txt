find_package(TBB REQUIRED)
throng_module(workspace PUBLIC throng_bake throng_compute throng_physics Threads::Threads PRIVATE TBB::tbb fmt::fmt)

find_path(THRONG_ASIO asio/io_context.hpp REQUIRED)
target_include_directories(throng_workspace SYSTEM PRIVATE ${THRONG_ASIO})
target_link_libraries(throng_workspace PRIVATE "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
