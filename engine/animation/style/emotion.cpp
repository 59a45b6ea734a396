#include "engine/animation/style/emotion.h"

#include <algorithm>
#include <cmath>

namespace throng {

std::array<float, kWheelEmotions.size()> emotion_weights(float pleasure, float arousal) {
    std::array<float, kWheelEmotions.size()> weights{};
    const auto past = [&](const WheelEmotion& emotion) {
        return emotion.pleasure * arousal - emotion.arousal * pleasure;
    };
    for (std::size_t from = 0; from < weights.size(); ++from) {
        const std::size_t to = (from + 1) % weights.size();
        const float behind = past(kWheelEmotions[from]);
        const float ahead = -past(kWheelEmotions[to]);
        if (behind >= 0 && ahead > 0) {
            const float strength = std::min(std::sqrt(pleasure * pleasure + arousal * arousal), 1.0F);
            weights[from] = strength * ahead / (behind + ahead);
            weights[to] = strength * behind / (behind + ahead);
            break;
        }
    }
    return weights;
}

}  // namespace throng
