find_package(TBB REQUIRED)
throng_module(workspace PUBLIC throng_bake throng_compute throng_physics Threads::Threads PRIVATE TBB::tbb fmt::fmt)
