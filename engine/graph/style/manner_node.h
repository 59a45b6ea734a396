// The node that finishes a crowd's graph with its Manner, and with what each agent's properties say of its
// mood.
#pragma once

#include "engine/graph/compiled_graph.h"

namespace throng {

inline constexpr float kMoodFadeSeconds = 1;

/// That of the innermost finishing node.
inline constexpr Id kMannerNode{0x7FFFFF00};

namespace manner_key {
inline constexpr const char* kType = "manner";
inline constexpr const char* kStyles = "styles";  ///< A table of kStyle, kWeight, kShare and kProperty.
inline constexpr const char* kStyle = "style";
inline constexpr const char* kWeight = "weight";
inline constexpr const char* kShare = "share";
inline constexpr const char* kProperty = "property";
inline constexpr const char* kEmotion = "emotion";
inline constexpr const char* kEmotionProperty = "emotion_property";
inline constexpr const char* kEnergy = "energy";
inline constexpr const char* kEnergyProperty = "energy_property";
inline constexpr const char* kVariation = "variation";
}  // namespace manner_key

/// It is not offered in the palette.
NodeType manner_type();

/// What an agent's mood multiplies the speeds that it chooses by. Exactly 1 where it has none.
float mood_pace(const CompiledGraph& graph, const AgentContext& context);

}  // namespace throng
