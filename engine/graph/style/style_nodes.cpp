#include "engine/graph/style/style_nodes.h"

#include "engine/animation/style/style_tables.h"
#include "engine/graph/style/manner_node.h"
#include "engine/graph/style/styling_node.h"

namespace throng {
namespace {

constexpr std::array<const char*, kNoiseBands> kBandKeys{"slow", "middle", "quick"};

PropertyType style_property(const std::string& initial) {
    return {.key = "style",
            .label = "Style",
            .help = "A built-in style, or one of the project's own.",
            .initial = initial,
            .picker = Picker::style};
}

PropertyType fade_property() {
    return {
        "fade_s", "Fade, seconds", "How long a sudden change takes to be followed.", kMoodFadeSeconds, 0, 10,
        true};
}

NodeType styling_type(NodeType type, std::vector<Port> inputs) {
    type.properties.push_back(fade_property());
    type.category = "Style";
    type.allowed_in = {Contents::blend_tree};
    inputs.insert(inputs.begin(), {"pose", "Pose"});
    type.fixed_ports = {std::move(inputs), {{"pose", "Pose"}}};
    return type;
}

CompiledPose compile_style(NodeCompiler& compiler) {
    const auto name = compiler.get<std::string>("style");
    return compile_styling(
        compiler, {.layers = {{name, find_style(compiler, name), {.input = compiler.value_input("weight")}}},
                   .fade_s = compiler.get<float>("fade_s")});
}

std::shared_ptr<const Style> only_noise(const Style& style, const NodeCompiler& compiler) {
    Style noise{.settings = {.weight = style.settings.weight, .noise_s = style.settings.noise_s},
                .mask = style.mask,
                .octaves = style.octaves,
                .knots = style.knots,
                .gains = style.gains};
    for (int level = 0; level < kMostOctaves; ++level) {
        noise.gains[level] *= compiler.get<float>(kBandKeys[std::min(level, kNoiseBands - 1)]);
    }
    return std::make_shared<const Style>(std::move(noise));
}

CompiledPose compile_noise(NodeCompiler& compiler) {
    const auto name = compiler.get<std::string>("style");
    const std::shared_ptr<const Style> style = find_style(compiler, name);
    return compile_styling(compiler, {.layers = {{name,
                                                  style ? only_noise(*style, compiler) : nullptr,
                                                  {.input = compiler.value_input("weight")}}},
                                      .fade_s = compiler.get<float>("fade_s")});
}

CompiledPose compile_emotion(NodeCompiler& compiler) {
    return compile_styling(compiler, {.emotion = {.input = compiler.value_input("emotion")},
                                      .energy = {.input = compiler.value_input("energy")},
                                      .fade_s = compiler.get<float>("fade_s")});
}

CompiledPose compile_variation(NodeCompiler& compiler) {
    return compile_styling(compiler, {.variation = {.input = compiler.value_input("amount")},
                                      .fade_s = compiler.get<float>("fade_s")});
}

NodeType style_type() {
    return styling_type({.key = "style",
                         .label = "Style",
                         .help = "Lays a style over any humanoid's pose: its posture, its part that repeats "
                                 "with the stride, and its noise.",
                         .properties = {style_property("happy"),
                                        {"weight", "Weight", "0 is the pose as it is, and 1 the whole style.",
                                         1.0F, 0, kMostStyleWeight}},
                         .compile_pose = compile_style},
                        {{"weight", "Weight", DataType::number}});
}

NodeType noise_type() {
    return styling_type(
        {.key = "noise",
         .label = "Noise",
         .help = "Adds only the noise of a style: endless small movements, different for each agent.",
         .properties =
             {style_property("drunk"),
              {"weight", "Weight", "1 is as much as the style has.", 0.5F, 0, kMostStyleWeight},
              {kBandKeys[0], "Slow movements", "The gain of the first octave.", 1.0F, 0, kMostOctaveGain},
              {kBandKeys[1], "Middle movements", "The gain of the second octave.", 1.0F, 0, kMostOctaveGain},
              {kBandKeys[2], "Quick movements", "The gain of the other octaves.", 1.0F, 0, kMostOctaveGain}},
         .compile_pose = compile_noise},
        {{"weight", "Weight", DataType::number}});
}

NodeType emotion_type() {
    return styling_type(
        {.key = "emotion",
         .label = "Emotion",
         .help = "Mixes the styles of the emotion wheel, and makes movements larger and quicker with energy.",
         .properties = {{.key = "emotion",
                         .label = "Emotion",
                         .help = "A point on the wheel: pleasure, then arousal, each from -1 to 1.",
                         .initial = Numbers{},
                         .low = -1,
                         .high = 1,
                         .numbers = 2},
                        {"energy", "Energy", "From listless at -1 to lively at 1.", 0.0F, -1, 1}},
         .compile_pose = compile_emotion},
        {{"emotion", "Emotion", DataType::vector2}, {"energy", "Energy", DataType::number}});
}

NodeType variation_type() {
    return styling_type({.key = "variation",
                         .label = "Variation",
                         .help = "Gives each agent a posture, a swing and small movements of its own. "
                                 "Height, build, colour and pace follow the crowd's Variation.",
                         .properties = {{"amount", "Amount", "0 is all alike.", 1.0F, 0, 1}},
                         .compile_pose = compile_variation},
                        {{"amount", "Amount", DataType::number}});
}

}  // namespace

void add_style_nodes(NodeRegistry& registry) {
    for (auto make : {style_type, noise_type, emotion_type, variation_type, manner_type}) {
        registry.add(make());
    }
}

}  // namespace throng
