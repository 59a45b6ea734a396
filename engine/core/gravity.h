#pragma once

namespace throng {

inline constexpr float kGravity = 9.81F;  ///< Metres a second, squared.

}  // namespace throng
