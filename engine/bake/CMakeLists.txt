throng_module(bake PUBLIC throng_document throng_runtime PRIVATE fmt::fmt)
