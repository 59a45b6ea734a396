#include "engine/graph/style/styling_node.h"

#include <utility>

#include "engine/animation/style/built_in_styles.h"
#include "engine/animation/style/emotion.h"
#include "engine/animation/style/stylist.h"
#include "engine/core/spring.h"
#include "engine/graph/situation.h"

namespace throng {
namespace {

constexpr float kSettledWeight = 1e-3F;
constexpr float kHalfLivesInFade = 3;
constexpr float kRunningResponse = 0.1F;
constexpr float kMostTempo = 1.4F;
constexpr float kLeastTempo = 0.8F;   ///< Longer strides than this gives would drag the hips down.
constexpr float kNoiseHeadStart = 4;  ///< Seconds, by which agents' runs of noise start at different times.
constexpr const char* kFidgetLayer = "";  ///< No style has this name.

struct EasedDial {
    float value = 0;
    float velocity = 0;
};

struct StylingState {
    float pace = 1;
    bool has_say = false;
    bool is_settled = false;  ///< Its dials are where they are to be, and nothing can move them.
    StyleMix mix;
    EasedDial energy;
    EasedDial variation;
    std::array<EasedDial, kMostMixedStyles> weights;
};

class StylingNode final : public PlainStateNode<StylingState> {
public:
    StylingNode(const PoseNode& input, Styling styling, const Rig& rig, Stylist stylist)
        : input_(input),
          styling_(std::move(styling)),
          leg_length_m_(rig.leg_length_m),
          styles_poses_(takes_styles(rig)),
          stylist_(std::move(stylist)),
          fade_(std::max(styling_.fade_s, kTickSeconds) / kHalfLivesInFade, kTickSeconds),
          dials_move_(styling_.emotion.moves() || styling_.energy.moves() || styling_.variation.moves()) {
        for (const StyleLayer& layer : styling_.layers) {
            const auto on_wheel =
                std::find_if(kWheelEmotions.begin(), kWheelEmotions.end(),
                             [&](const WheelEmotion& one) { return one.style == layer.name; });
            layers_.push_back({layer.weight, layer.style->settings,
                               static_cast<std::size_t>(on_wheel - kWheelEmotions.begin())});
            dials_move_ = dials_move_ || layer.weight.moves();
        }
    }

    /// The pace, the energy, and the weight of the first style.
    Numbers probe(const AgentContext& context) const override {
        const StylingState& state = state_of(context);
        return {state.pace, state.energy.value, state.weights[0].value};
    }

private:
    struct Layer {
        StyleDial weight;
        StyleSettings settings;
        std::size_t wheel_place = 0;  ///< Past the last for a style that is not on the wheel.
    };

    /// Returns whether it has got there.
    bool follow(EasedDial& dial, float target, bool at_once) const {
        float lag = dial.value - target;
        if (at_once ||
            (std::abs(lag) < kSettledWeight && std::abs(dial.velocity) < kSettledWeight * kTickHz)) {
            dial = {target, 0};
            return true;
        }
        fade_.apply(lag, dial.velocity);
        dial.value = target + lag;
        return false;
    }

    void follow_dials(const AgentContext& context, StylingState& state, bool at_once) const {
        std::array<float, kWheelEmotions.size()> wheel{};
        if (styling_.emotion.is_used()) {
            wheel = emotion_weights(styling_.emotion.read(context, 0), styling_.emotion.read(context, 1));
        }
        bool settled = !dials_move_;
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const Layer& layer = layers_[index];
            const float from_wheel = layer.wheel_place < wheel.size() ? wheel[layer.wheel_place] : 0;
            settled &=
                follow(state.weights[index],
                       std::clamp(layer.weight.read(context) + from_wheel, 0.0F, kMostStyleWeight), at_once);
        }
        settled &= follow(state.energy, std::clamp(styling_.energy.read(context), -1.0F, 1.0F), at_once);
        settled &= follow(state.variation, saturate(styling_.variation.read(context)), at_once);
        state.is_settled = settled;
        state.has_say = mix_layers(state);
    }

    /// Works out all that the weights decide, and returns whether any of them has a say.
    bool mix_layers(StylingState& state) const {
        StyleMix& mix = state.mix;
        const float energy = state.energy.value;
        mix.variation = saturate(state.variation.value);
        float amplitude = kEnergyAmplitude * energy + mix.variation * mix.personality.amplitude;
        float tempo = 1 + kEnergyTempo * energy;
        float pace = 1 + kEnergyPace * energy;
        bool has_say = energy != 0;
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const StyleSettings& settings = layers_[index].settings;
            const float weight = mix.weights[index] = state.weights[index].value * settings.weight;
            if (weight > 0) {
                has_say = true;
                amplitude += weight * settings.amplitude;
                tempo *= 1 + std::min(weight, 1.0F) * (settings.tempo - 1);
                pace *= 1 + std::min(weight, 1.0F) * (settings.pace - 1);
            }
        }
        mix.amplitude = std::clamp(amplitude, -1.0F, 1.0F);
        mix.stride_scale = 1 / std::clamp(tempo, kLeastTempo, kMostTempo);
        state.pace = std::clamp(pace, 0.4F, 2.0F);
        return has_say;
    }

    static std::uint64_t identity_of(const AgentContext& context) {
        return context.situation != nullptr ? context.situation->identity
                                            : static_cast<std::uint64_t>(context.agent);
    }

    void enter(const AgentContext& context, const Cue& /*cue*/) const override {
        StylingState& state = state_of(context) = {};
        state.mix.personality = personality_of(identity_of(context));
        follow_dials(context, state, true);
    }

    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override {
        StylingState& state = state_of(context);
        if (!state.is_settled) {
            follow_dials(context, state, false);
        }
        if (!state.has_say || !styles_poses_) {
            state.mix.stride = {};
            return input_.play(context, cue, program);
        }
        // Quicker steps are shorter by as much, so the speed stays.
        StyleMix& mix = state.mix;
        AgentContext stepping = context;
        stepping.stride_scale *= mix.stride_scale;
        stepping.tempo /= mix.stride_scale;
        const NodeOutput output = input_.play(stepping, cue, program);

        if (output.gait) {
            mix.stride.follow(output.gait->phase, output.gait->cycles_per_s);
        } else {
            mix.stride.stand();
        }
        const float speed = length(output.step.position) * kTickHz / (context.stride_scale * context.tempo);
        mix.running += kRunningResponse * (running_share(leg_length_m_, speed) - mix.running);
        mix.running = mix.running < kSettledWeight ? 0 : mix.running;
        const std::uint64_t seed = mix.personality.noise_seed;
        const double head_start = kNoiseHeadStart * (1 + static_cast<double>(seed % 256) / 256);
        mix.noise = draw_noise(seed, static_cast<double>(context.tick) / kTickHz + head_start, 0);

        program.style(stylist_, mix);
        return output;
    }

    /// Each style goes on from the weight that it had.
    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        PlainStateNode::resume(earlier, earlier_block, block);
        const std::vector<StyleLayer>& old_layers = static_cast<const StylingNode&>(earlier).styling_.layers;
        StylingState& state = state_in<StylingState>(block);
        state.is_settled = false;
        const auto old_weights = std::exchange(state.weights, {});
        for (std::size_t index = 0; index < styling_.layers.size(); ++index) {
            for (std::size_t old = 0; old < old_layers.size(); ++old) {
                if (old_layers[old].name == styling_.layers[index].name) {
                    state.weights[index] = old_weights[old];
                }
            }
        }
        return true;
    }

    const PoseNode& input_;
    Styling styling_;
    std::vector<Layer> layers_;
    float leg_length_m_;
    bool styles_poses_;
    Stylist stylist_;
    SpringStep fade_;
    bool dials_move_;
};

void add_needed_layers(NodeCompiler& compiler, Styling& styling) {
    std::vector<StyleLayer>& layers = styling.layers;
    for (const WheelEmotion& emotion : kWheelEmotions) {
        const std::string name(emotion.style);
        if (styling.emotion.is_used() &&
            std::none_of(layers.begin(), layers.end(),
                         [&](const StyleLayer& layer) { return layer.name == name; })) {
            layers.push_back({name, find_style(compiler, name)});
        }
    }
    if (styling.variation.is_used()) {
        layers.push_back({kFidgetLayer, std::make_shared<const Style>(fidgeting_style()), styling.variation});
    }
    std::erase_if(layers, [](const StyleLayer& layer) { return !layer.style; });
}

}  // namespace

float StyleDial::read(const AgentContext& context, std::size_t place) const {
    // Steps of the golden ratio spread any run of rows evenly, so a third of 300 is 100.
    constexpr std::uint32_t kGoldenStep = 0x9E3779B9;
    const auto turns = [&] {
        return static_cast<float>(static_cast<std::uint32_t>(context.agent) * kGoldenStep >> 8U) * 0x1p-24F;
    };
    const bool has_constant = share >= 1 || std::fmod(turns() + 1 - share_start, 1.0F) < share;
    return (has_constant ? constant[place] : 0) + (input != nullptr ? input->value(context)[place] : 0) +
           (parameter >= 0 ? context.parameter(parameter)[place] : 0);
}

std::shared_ptr<const Style> find_style(NodeCompiler& compiler, const std::string& name) {
    std::shared_ptr<const Style> style = compiler.resources().style(name);
    style = style ? style : built_in_style(name);
    if (!style) {
        compiler.problem(Severity::warning, "There is no style named \"" + name +
                                                "\", so it is left out. Choose another style.");
    }
    return style;
}

CompiledPose compile_styling(NodeCompiler& compiler, Styling styling) {
    const PoseNode* input = compiler.pose_input("pose");
    add_needed_layers(compiler, styling);
    if (styling.layers.size() > kMostMixedStyles) {
        return fail(
            "At most " + std::to_string(kMostMixedStyles) +
                " styles can be mixed at once, counting six for the emotion wheel and one for variation.",
            "Take some styles off the crowd, or delete properties that are named after them.");
    }
    if (input == nullptr) {
        return nullptr;
    }
    const Rig& rig = compiler.resources().rig();
    std::vector<const Motion*> motions;
    std::vector<StyleTables> tables;
    const std::shared_ptr<const MotionSet> locomotion = compiler.resources().locomotion();
    if (takes_styles(rig) && locomotion) {
        for (const MotionEntry& entry : locomotion->entries) {
            motions.push_back(entry.motion.get());
        }
    }
    for (const StyleLayer& layer : styling.layers) {
        tables.emplace_back(*layer.style);
    }
    return std::make_unique<StylingNode>(*input, std::move(styling), rig,
                                         Stylist(rig, motions, std::move(tables)));
}

}  // namespace throng
