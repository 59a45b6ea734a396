// A pack with a node of each kind, built as a real shared library. With SAMPLE_VERSION it claims another
// version of the interface, and with SAMPLE_NO_ENTRY it is some other library.
#include <throng/plugin.h>

#include <array>

#ifndef SAMPLE_VERSION
#define SAMPLE_VERSION THRONG_PLUGIN_VERSION
#endif

#ifndef SAMPLE_NO_ENTRY
namespace {

constexpr std::array<ThrongSetting, 2> kCountSettings{
    {{"tally", "Tally", "Is set to the thoughts so far.", THRONG_PROPERTY},
     {"step", "Step", "What each thought adds.", THRONG_NUMBER, 1, 0, 10, 1}}};

int count_thoughts(const ThrongCall* call) {
    float& total = *static_cast<float*>(call->state);
    total += call->host->value(call, 1).x;
    call->host->set_property(call, static_cast<int>(call->host->value(call, 0).x), {total});
    return THRONG_RUNNING;
}

constexpr std::array<ThrongSetting, 3> kRelaySettings{{{"first", "First", "Plays once.", THRONG_CLIP},
                                                       {"second", "Second", "Plays next.", THRONG_CLIP},
                                                       {"done", "Done", "Is then set.", THRONG_PROPERTY}}};

void relay(const ThrongCall* call, ThrongPose* pose) {
    if (call->progress >= 1) {
        pose->clip = 1;
        call->host->set_property(call, static_cast<int>(call->host->value(call, 2).x), {1});
    }
}

constexpr std::array<ThrongSetting, 2> kLiftSettings{
    {{"joint", "Joint", "What is lifted.", THRONG_JOINT},
     {"height", "Height, m", "How far.", THRONG_NUMBER, 0, 0, 0, 1}}};

void read_lift(const ThrongCall* call, ThrongPose* pose) {
    pose->arguments[0] = call->host->value(call, 0).x;
    pose->arguments[1] = call->host->value(call, 1).x;
}

void lift(const float* arguments, ThrongJoint* joints, int32_t /*joint_count*/) {
    if (arguments[0] >= 0) {
        joints[static_cast<int>(arguments[0])].position.y += arguments[1];
    }
}

constexpr std::array<ThrongNodeType, 3> kNodes{{{.key = "count",
                                                 .label = "Count",
                                                 .kind = THRONG_BEHAVIOUR_NODE,
                                                 .settings = kCountSettings.data(),
                                                 .setting_count = kCountSettings.size(),
                                                 .state_bytes = sizeof(float),
                                                 .tick = count_thoughts},
                                                {.key = "relay",
                                                 .label = "Relay",
                                                 .kind = THRONG_STATE_NODE,
                                                 .settings = kRelaySettings.data(),
                                                 .setting_count = kRelaySettings.size(),
                                                 .animate = relay},
                                                {.key = "lift",
                                                 .label = "Lift",
                                                 .kind = THRONG_POSE_NODE,
                                                 .settings = kLiftSettings.data(),
                                                 .setting_count = kLiftSettings.size(),
                                                 .animate = read_lift,
                                                 .modify = lift}}};

constexpr ThrongPack kPack{SAMPLE_VERSION, "sample", "Sample", kNodes.data(), kNodes.size()};

}  // namespace

THRONG_NODE_PACK(sample) {
    return host_version > 0 ? &kPack : nullptr;
}
#endif
