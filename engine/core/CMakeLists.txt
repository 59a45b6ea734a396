throng_module(core PUBLIC tl::expected)
