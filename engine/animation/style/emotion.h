// The emotion wheel: pleasure runs to the right and arousal upwards, and a style lies at each of six places
// on the rim. A point mixes the two styles beside it, by its distance from the middle.
#pragma once

#include <array>
#include <string_view>

namespace throng {

struct WheelEmotion {
    std::string_view style;
    float pleasure;
    float arousal;
};

/// Anticlockwise.
inline constexpr std::array<WheelEmotion, 6> kWheelEmotions{{{"happy", 0.8F, 0.6F},
                                                             {"angry", -0.28F, 0.96F},
                                                             {"afraid", -0.936F, 0.352F},
                                                             {"sad", -0.8F, -0.6F},
                                                             {"tired", 0, -1},
                                                             {"proud", 0.936F, -0.352F}}};

/// They add up to the distance from the middle, and to no more than 1.
std::array<float, kWheelEmotions.size()> emotion_weights(float pleasure, float arousal);

/// What an energy of 1 adds to the amplitude, the tempo and the pace; -1 takes as much away.
inline constexpr float kEnergyAmplitude = 0.7F;
inline constexpr float kEnergyTempo = 0.1F;
inline constexpr float kEnergyPace = 0.2F;

}  // namespace throng
