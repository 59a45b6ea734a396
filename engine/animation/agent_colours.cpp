#include "engine/animation/agent_colours.h"

#include "engine/core/random.h"

namespace throng {
namespace {

constexpr std::array<std::uint32_t, 13> kTops{0xFF4F8FC9, 0xFFE2725B, 0xFFF1EDE4, 0xFF3FA394, 0xFFE9B44C,
                                              0xFF39537D, 0xFFC4505C, 0xFF8DB580, 0xFF9683C2, 0xFFA9C7DD,
                                              0xFFEBA283, 0xFF4B7A62, 0xFFDDD2BC};
constexpr std::array<std::uint32_t, 7> kTrousers{0xFF36425A, 0xFF3B3F47, 0xFF506684, 0xFF8A7C66,
                                                 0xFF5C626B, 0xFF4D5646, 0xFF5E4C44};
constexpr std::array<std::uint32_t, 6> kSkins{0xFFEBC5A6, 0xFFDDAE8A, 0xFFC89571,
                                              0xFFA97553, 0xFF86583D, 0xFFF0D2BA};
constexpr std::uint64_t kColourSeed = 0x71A7;

}  // namespace

std::array<std::uint32_t, kAgentColours> agent_colours(int agent) {
    if (agent == 0) {
        return {kTops[0], kTrousers[0], kSkins[1]};  // The look of previews.
    }
    Random random(kColourSeed, agent);
    const auto one_of = [&](const auto& colors) {
        return colors[random.below(static_cast<int>(colors.size()))];
    };
    return {one_of(kTops), one_of(kTrousers), one_of(kSkins)};
}

}  // namespace throng
