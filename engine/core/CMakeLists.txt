find_package(tl-expected REQUIRED)
throng_module(core PUBLIC tl::expected)
