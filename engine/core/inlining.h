// Inlining that does not depend on the compiler's judgement, for the work of core/lanes.h.
#pragma once

#ifdef __GNUC__
#define THRONG_INLINE __attribute__((always_inline)) inline
#define THRONG_INLINE_LAMBDA __attribute__((always_inline))
#else
#define THRONG_INLINE inline
#define THRONG_INLINE_LAMBDA
#endif
