// Included before every source under Emscripten, whose standard library may be as old as libc++ 13.
#pragma once

#include <version>

#ifndef __cpp_lib_bit_cast
namespace std {

template <typename To, typename From>
constexpr To bit_cast(const From& from) noexcept {
    return __builtin_bit_cast(To, from);
}

}  // namespace std
#endif
