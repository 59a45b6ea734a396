#include <algorithm>
#include <set>

#include "engine/graph/data_types.h"
#include "engine/runtime/plugins/pack_types.h"

namespace throng {
namespace {

constexpr int kMostPackNodes = 256;
constexpr int kMostChoices = 256;
constexpr std::size_t kLongestKey = 64;

/// Null for no fault.
using PackFault = const char*;

bool is_key(const char* text) {
    const std::string_view key = text != nullptr ? text : "";
    return !key.empty() && key.size() <= kLongestKey &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

bool is_list(const void* items, int count, int most) {
    return count >= 0 && count <= most && (count == 0 || items != nullptr);
}

template <typename Item>
bool are_named(const Item* items, int count) {
    std::set<std::string_view> keys;
    return std::all_of(items, items + count, [&](const Item& item) {
        return is_key(item.key) && item.label != nullptr && keys.insert(item.key).second;
    });
}

PackFault fault_of_setting(const ThrongSetting& setting, int node_kind) {
    if (setting.kind < THRONG_NUMBER || setting.kind > THRONG_JOINT) {
        return "a setting of an unknown kind";
    }
    if (setting.is_input != 0 && setting.kind > THRONG_PLACE) {
        return "an input of a kind that no link can carry";
    }
    const auto is_modest = [](float number) { return std::abs(number) <= kLargestValue; };
    if (!is_modest(setting.initial) || !is_modest(setting.low) || !is_modest(setting.high) ||
        setting.low > setting.high) {
        return "a setting whose bounds are the wrong way round, or beyond a million";
    }
    if (setting.kind == THRONG_CHOICE &&
        (setting.choice_count < 1 || !is_list(setting.choices, setting.choice_count, kMostChoices) ||
         !are_named(setting.choices, setting.choice_count))) {
        return "a choice with no list, or whose items lack a label or a key of their own";
    }
    const bool has_pose = node_kind == THRONG_STATE_NODE || node_kind == THRONG_POSE_NODE;
    const bool plays = node_kind == THRONG_STATE_NODE || node_kind == THRONG_BEHAVIOUR_NODE;
    if ((setting.kind == THRONG_JOINT && !has_pose) || (setting.kind == THRONG_CLIP && !plays) ||
        (has_pose && (setting.kind == THRONG_PLACE || std::string_view(setting.key) == "pose"))) {
        return "a setting that its kind of node cannot have";
    }
    return nullptr;
}

PackFault fault_of_kind(const ThrongNodeType& node) {
    switch (node.kind) {
        case THRONG_BEHAVIOUR_NODE:
            return node.tick == nullptr ? "no `tick`" : nullptr;
        case THRONG_STATE_NODE: {
            const auto settings = settings_of(node);
            const bool has_clip =
                std::any_of(settings.begin(), settings.end(),
                            [](const ThrongSetting& setting) { return setting.kind == THRONG_CLIP; });
            return node.animate == nullptr || !has_clip ? "no `animate`, or no clip to play" : nullptr;
        }
        case THRONG_POSE_NODE:
            return node.modify == nullptr ? "no `modify`" : nullptr;
        case THRONG_VALUE_NODE:
            return node.evaluate == nullptr || node.output_kind < THRONG_NUMBER ||
                           node.output_kind > THRONG_PLACE
                       ? "no `evaluate`, or an output that no link can carry"
                       : nullptr;
        default:
            return "an unknown kind";
    }
}

PackFault fault_of_node(const ThrongNodeType& node) {
    if (!is_list(node.settings, node.setting_count, THRONG_MOST_SETTINGS) ||
        !are_named(node.settings, node.setting_count)) {
        return "too many settings, or one that lacks a label or a key of its own";
    }
    if (node.state_bytes < 0 || node.state_bytes > THRONG_MOST_STATE_BYTES || node.most_children < 0 ||
        node.most_children > THRONG_MOST_CHILDREN) {
        return "more state or more children than plugin.h allows";
    }
    if (!is_list(node.reasons, node.reason_count, THRONG_MOST_REASONS) ||
        std::count(node.reasons, node.reasons + node.reason_count, nullptr) > 0) {
        return "too many reasons, or one that is null";
    }
    for (const ThrongSetting& setting : settings_of(node)) {
        if (const PackFault fault = fault_of_setting(setting, node.kind)) {
            return fault;
        }
    }
    return fault_of_kind(node);
}

}  // namespace

Result<> check_pack(const ThrongPack* pack) {
    constexpr const char* kAskMaker = "Ask its maker for a mended one.";
    const std::string own = "version " + std::to_string(THRONG_PLUGIN_VERSION);
    if (pack == nullptr) {
        return fail("The node pack cannot work with " + own + " of the plugin interface.",
                    "Get the pack that was made for this Throng.");
    }
    if (pack->version < 1 || pack->version > THRONG_PLUGIN_VERSION) {
        return fail("The node pack was made for version " + std::to_string(pack->version) +
                        " of the plugin interface, and this is " + own + ".",
                    "Update Throng, or get the pack that was made for it.");
    }
    if (!is_key(pack->name) || pack->label == nullptr || *pack->label == 0) {
        return fail("The node pack needs a label, and a name of small letters, digits and underscores.",
                    kAskMaker);
    }
    const std::string title = "node pack \"" + std::string(pack->name) + "\"";
    if (pack->node_count < 1 || !is_list(pack->nodes, pack->node_count, kMostPackNodes) ||
        !are_named(pack->nodes, pack->node_count)) {
        return fail("The " + title + " needs from 1 to " + std::to_string(kMostPackNodes) +
                        " nodes, each with a label and a key of its own.",
                    kAskMaker);
    }
    for (const ThrongNodeType& node : std::span(pack->nodes, pack->node_count)) {
        if (const PackFault fault = fault_of_node(node)) {
            return fail("In the " + title + ", the node \"" + node.key + "\" has " + fault + ".", kAskMaker);
        }
    }
    return {};
}

}  // namespace throng
