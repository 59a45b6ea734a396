#pragma once

#include <array>
#include <cstdint>

namespace throng {

inline constexpr int kAgentColours = 3;

/// An agent's colours for a character's `varied` materials, which take them in turn: a top, trousers and
/// skin. They are sRGB, as 0xAARRGGBB.
std::array<std::uint32_t, kAgentColours> agent_colours(int agent);

}  // namespace throng
