#include "engine/graph/style/manner_node.h"

#include "engine/animation/style/style.h"
#include "engine/graph/style/styling_node.h"

namespace throng {
namespace {

CompiledPose compile_manner(NodeCompiler& compiler) {
    using namespace manner_key;
    const auto property = [&](const char* key) { return compiler.parameter_index(compiler.get<Id>(key)); };
    Styling styling{.emotion = {compiler.get<Numbers>(kEmotion), nullptr, property(kEmotionProperty)},
                    .energy = {{compiler.get<float>(kEnergy)}, nullptr, property(kEnergyProperty)},
                    .variation = {{compiler.get<float>(kVariation)}},
                    .fade_s = kMoodFadeSeconds};
    float shared_out = 0;
    for (const PropertyReader& row : read_table(compiler.node().tables, compiler.type(), kStyles)) {
        const auto name = row.get<std::string>(kStyle);
        const StyleDial weight{.constant = {row.get<float>(kWeight)},
                               .parameter = compiler.parameter_index(row.get<Id>(kProperty)),
                               .share = row.get<float>(kShare),
                               .share_start = shared_out};
        styling.layers.push_back({name, find_style(compiler, name), weight});
        shared_out = std::fmod(shared_out + weight.share, 1.0F);
    }
    return compile_styling(compiler, std::move(styling));
}

}  // namespace

NodeType manner_type() {
    using namespace manner_key;
    const auto added_from = [](const char* key, const char* label) {
        return reference_property(key, label, "Each agent's value of it is added.", Picker::parameter);
    };
    return {
        .key = kType,
        .label = "Manner",
        .help = "The crowd's styles, emotion, energy and variation. The bake adds it after the animation.",
        .properties = {{.key = kEmotion,
                        .label = "Emotion",
                        .help = "Pleasure, then arousal.",
                        .initial = Numbers{},
                        .low = -1,
                        .high = 1,
                        .numbers = 2},
                       added_from(kEmotionProperty, "Emotion property"),
                       {kEnergy, "Energy", "From listless to lively.", 0.0F, -1, 1},
                       added_from(kEnergyProperty, "Energy property"),
                       {kVariation, "Variation", "0 is all alike.", 0.0F, 0, 1}},
        .tables = {{kStyles,
                    "Styles",
                    "Each is laid over the pose.",
                    {{.key = kStyle,
                      .label = "Style",
                      .help = "By its name.",
                      .initial = std::string(),
                      .picker = Picker::style},
                     {kWeight, "Weight", "For those who have the style.", 0.0F, 0, kMostStyleWeight},
                     {kShare, "Share", "Of the agents that have it.", 1.0F, 0, 1},
                     added_from(kProperty, "Property")}}},
        .compile_pose = compile_manner,
        .fixed_ports = {{{"pose", "Pose"}}, {{"pose", "Pose"}}}};
}

float mood_pace(const CompiledGraph& graph, const AgentContext& context) {
    const PoseNode* manner = graph.find_node(kMannerNode);
    const float pace = manner != nullptr ? manner->probe(context)[0] : 0;
    return pace > 0 ? pace : 1;  // Its state is zero until it first plays.
}

}  // namespace throng
