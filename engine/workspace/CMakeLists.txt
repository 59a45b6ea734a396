find_package(TBB REQUIRED)
throng_module(workspace PUBLIC throng_bake throng_compute Threads::Threads PRIVATE TBB::tbb fmt::fmt)
