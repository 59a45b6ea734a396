throng_module(import PUBLIC throng_animation PRIVATE fmt::fmt)
