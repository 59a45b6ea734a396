#include "engine/runtime/plugins/pack_call.h"

#include <utility>

#include "engine/behaviour/move_outcome.h"
#include "engine/core/item_at.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/node_types.h"
#include "engine/runtime/plugins/pack_types.h"

namespace throng {
namespace {

static_assert(THRONG_AGENT == static_cast<int>(Place::Kind::agent) &&
              THRONG_FAILURE == static_cast<int>(NodeStatus::failure));

const PackCall& whole(const ThrongCall* call) {
    return *static_cast<const PackCall*>(call);
}

/// Null outside a behaviour tree.
World* world_of(const ThrongCall* call) {
    const Mind* mind = whole(call).context.mind;
    return mind != nullptr ? &mind->world() : nullptr;
}

/// Null unless that agent is there.
const World* world_with(const ThrongCall* call, int agent) {
    const World* world = world_of(call);
    return world != nullptr && world->is_present(agent) ? world : nullptr;
}

/// Null unless the call is a behaviour node's tick.
Mind* acting_mind(const ThrongCall* call) {
    return whole(call).may_act ? whole(call).context.mind : nullptr;
}

const PackNode::Setting& setting_at(const ThrongCall* call, int index) {
    static const PackNode::Setting none;
    const PackNode::Setting* setting = item_at(whole(call).node.settings, index);
    return setting != nullptr ? *setting : none;
}

const BehaviourNode* child_at(const ThrongCall* call, int index) {
    const BehaviourNode* const* child = item_at(whole(call).children, index);
    return child != nullptr ? *child : nullptr;
}

/// No number from a pack reaches the crowd unless it is finite.
float tamed(float number) {
    return fit_to_type({number}, DataType::number)[0];
}

Vec3 from_pack(ThrongPoint point) {
    return {tamed(point.x), tamed(point.y), tamed(point.z)};
}

Place from_pack(ThrongPlace place) {
    const bool is_sound = place.kind > THRONG_NOWHERE && place.kind <= THRONG_AGENT && place.index >= 0 &&
                          static_cast<float>(place.index) < kLargestValue;
    return is_sound ? Place{static_cast<Place::Kind>(place.kind), place.index, from_pack(place.position)}
                    : Place{};
}

ThrongPoint for_pack(Vec3 point) {
    return {point.x, point.y, point.z};
}

ThrongPlace for_pack(const Place& place) {
    return {static_cast<int>(place.kind), place.index, for_pack(place.position)};
}

ThrongValue for_pack(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

void add_setting_functions(ThrongHost& host) {
    host.value = [](const ThrongCall* call, int index) {
        const PackNode::Setting& setting = setting_at(call, index);
        if (setting.link == nullptr) {
            return for_pack(setting.value);
        }
        Numbers value = setting.link->value(whole(call).context);
        if (const ThrongSetting& kind = whole(call).node.type.settings[index]; kind.low < kind.high) {
            value[0] = std::clamp(value[0], kind.low, kind.high);
        }
        return for_pack(value);
    };
    host.place = [](const ThrongCall* call, int index) {
        const PackNode::Setting& setting = setting_at(call, index);
        const Mind* mind = whole(call).context.mind;
        if (mind == nullptr || (setting.link == nullptr && !setting.named)) {
            return ThrongPlace{};
        }
        return for_pack(setting.link != nullptr ? mind->tracked(mind->place(setting.link))
                                                : mind->world().place_of(setting.named));
    };
    host.text = [](const ThrongCall* call, int index) { return setting_at(call, index).text.c_str(); };
    host.is_linked = [](const ThrongCall* call, int index) {
        return setting_at(call, index).link != nullptr ? 1 : 0;
    };
    host.random = [](const ThrongCall* call) { return whole(call).dice.uniform(); };
    host.place_value = [](ThrongPlace place) { return for_pack(to_numbers(from_pack(place))); };
}

void add_property_functions(ThrongHost& host) {
    host.property = [](const ThrongCall* call, int agent, int property) {
        if (item_at(whole(call).node.properties, property) == nullptr) {
            return ThrongValue{};
        }
        if (agent == call->agent) {
            return for_pack(whole(call).context.parameter(property));
        }
        const World* world = world_with(call, agent);
        return world != nullptr ? for_pack(world->properties(agent)[property]) : ThrongValue{};
    };
    host.set_property = [](const ThrongCall* call, int index, ThrongValue value) {
        const PackNode::Property* property = item_at(whole(call).node.properties, index);
        if (property == nullptr || !whole(call).may_act) {
            return;
        }
        const Numbers fitted = fit_to_type(to_numbers(value), property->type);
        if (Mind* mind = acting_mind(call)) {
            mind->set_property(index, property->scope, fitted);
        } else if (property->scope == ParameterScope::agent) {
            whole(call).context.parameter(index) = fitted;
        }
    };
}

void add_world_functions(ThrongHost& host) {
    host.agent_place = [](const ThrongCall* call, int agent) {
        const World* world = world_with(call, agent);
        return world != nullptr ? ThrongPlace{THRONG_AGENT, agent, for_pack(world->position(agent))}
                                : ThrongPlace{};
    };
    host.agent_velocity = [](const ThrongCall* call, int agent) {
        const World* world = world_with(call, agent);
        return world != nullptr ? for_pack(at_height(world->velocity(agent))) : ThrongPoint{};
    };
    host.agent_sign = [](const ThrongCall* call, int agent) {
        const World* world = world_with(call, agent);
        return world != nullptr ? for_pack(world->sign(agent)) : ThrongValue{};
    };
    host.agents_near = [](const ThrongCall* call, ThrongPoint position, float range_m, int* found, int most) {
        const World* world = world_of(call);
        return world != nullptr && found != nullptr && most > 0
                   ? world->agents_near(from_pack(position), tamed(range_m),
                                        {found, static_cast<std::size_t>(most)})
                   : 0;
    };
    host.interest_point = [](const ThrongCall* call, const char* type, float range_m, float pick) {
        const World* world = world_of(call);
        return world != nullptr ? for_pack(world->any_interest_point(call->agent, type != nullptr ? type : "",
                                                                     tamed(range_m),
                                                                     std::clamp(tamed(pick), 0.0F, 0.9999F)))
                                : ThrongPlace{};
    };
    host.heading_at = [](const ThrongCall* call, ThrongPlace place) {
        const World* world = world_of(call);
        return world != nullptr ? world->heading_at(from_pack(place)) : 0.0F;
    };
    host.walkable_near = [](const ThrongCall* call, ThrongPoint position) {
        const World* world = world_of(call);
        return world != nullptr ? for_pack(world->walkable_near(from_pack(position))) : ThrongPlace{};
    };
    host.clear_between = [](const ThrongCall* call, ThrongPoint from, ThrongPoint to) {
        const World* world = world_of(call);
        return world == nullptr || world->clear_between(from_pack(from), from_pack(to)) ? 1 : 0;
    };
}

void add_child_functions(ThrongHost& host) {
    host.child_count = [](const ThrongCall* call) { return static_cast<int>(whole(call).children.size()); };
    host.child_is_running = [](const ThrongCall* call, int index) {
        const BehaviourNode* child = child_at(call, index);
        return child != nullptr && child->is_running(*whole(call).context.mind) ? 1 : 0;
    };
    host.child_is_barred = [](const ThrongCall* call, int index) {
        const BehaviourNode* child = child_at(call, index);
        return child != nullptr && child->is_barred(*whole(call).context.mind) ? 1 : 0;
    };
    host.child_score = [](const ThrongCall* call, int index) {
        const BehaviourNode* child = child_at(call, index);
        return child != nullptr ? score_of(*child, *whole(call).context.mind) : -1.0F;
    };
    host.tick_child = [](const ThrongCall* call, int index) {
        const BehaviourNode* child = child_at(call, index);
        Mind* mind = acting_mind(call);
        return static_cast<int>(child != nullptr && mind != nullptr ? child->tick(*mind)
                                                                    : NodeStatus::failure);
    };
    host.halt_child = [](const ThrongCall* call, int index) {
        if (const BehaviourNode* child = child_at(call, index); child != nullptr && whole(call).may_act) {
            child->halt(*whole(call).context.mind);
        }
    };
}

int move_for_pack(const ThrongCall* call, ThrongPlace goal, float pace_m_s, float within_m, int flags) {
    using Progress = MoveProgress::State;
    Mind* mind = acting_mind(call);
    if (mind == nullptr) {
        return THRONG_FAILURE;
    }
    const Id node = whole(call).node.id;
    const Place place = mind->tracked(from_pack(goal));
    Progress progress = call->starting != 0 ? Progress::none : progress_of(mind->world(), call->agent, node);
    if (place.kind == Place::Kind::nowhere) {
        progress = goal.kind == THRONG_AGENT ? Progress::gone : Progress::off_the_mesh;
    } else {
        mind->orders().move = {.by = node,
                               .goal = place,
                               .pace_m_s = std::clamp(tamed(pace_m_s), 0.1F, 10.0F),
                               .within_m = std::max(tamed(within_m), 0.1F),
                               .passing = (flags & THRONG_PASS_THROUGH) != 0,
                               .uses_slot = (flags & THRONG_TAKE_SLOT) != 0};
    }
    if (move_failure_text(progress) != nullptr) {
        whole(call).reason = kFirstMoveReason + static_cast<int>(progress);
        return THRONG_FAILURE;
    }
    return progress == Progress::arrived ? THRONG_SUCCESS : THRONG_RUNNING;
}

int perform_for_pack(const ThrongCall* call, int setting, float speed, int loops, std::uint32_t* take) {
    Mind* mind = acting_mind(call);
    const Id clip = setting_at(call, setting).named;
    if (mind == nullptr || !clip || take == nullptr) {
        return THRONG_FAILURE;
    }
    if (*take == 0) {
        *take = mind->new_take();
    } else if (loops == 0 && mind->world().has_performed(call->agent, *take)) {
        return THRONG_SUCCESS;
    }
    mind->orders().performance = {
        .clip = clip, .speed = std::clamp(tamed(speed), 0.1F, 4.0F), .loops = loops != 0, .take = *take};
    return THRONG_RUNNING;
}

void add_order_functions(ThrongHost& host) {
    host.move_to = move_for_pack;
    host.perform = perform_for_pack;
    host.look_at = [](const ThrongCall* call, ThrongPoint target) {
        if (Mind* mind = acting_mind(call)) {
            mind->orders().look_at = from_pack(target);
        }
    };
    host.show_sign = [](const ThrongCall* call, ThrongValue sign) {
        if (Mind* mind = acting_mind(call)) {
            mind->orders().sign = to_numbers(sign);
        }
    };
    host.fail = [](const ThrongCall* call, int reason) -> int {
        whole(call).reason = reason >= 0 && reason < whole(call).node.type.reason_count ? reason : -1;
        return THRONG_FAILURE;
    };
}

const ThrongHost& host_functions() {
    static const ThrongHost functions = [] {
        ThrongHost host{};
        for (const auto add : {add_setting_functions, add_property_functions, add_world_functions,
                               add_child_functions, add_order_functions}) {
            add(host);
        }
        return host;
    }();
    return functions;
}

PackNode::Setting read_setting(NodeCompiler& compiler, const ThrongSetting& kind) {
    PackNode::Setting setting;
    setting.link =
        kind.kind <= THRONG_PLACE && compiler.is_linked(kind.key) ? compiler.value_input(kind.key) : nullptr;
    std::visit(
        [&]<typename T>(const T& held) {
            if constexpr (std::is_same_v<T, std::string>) {
                setting.text = held;
            } else if constexpr (std::is_same_v<T, Id>) {
                setting.named = held;
                setting.value = {held ? 1.0F : 0.0F};
            } else if constexpr (std::is_same_v<T, Numbers>) {
                setting.value = fit_to_type(held, DataType::vector3);
            } else {
                setting.value = {static_cast<float>(held)};
            }
        },
        property_value(compiler.node(), *compiler.type().property(kind.key)));
    if (kind.kind == THRONG_CHOICE) {
        setting.value = {static_cast<float>(chosen<int>(compiler, kind.key))};
    } else if (kind.kind == THRONG_PROPERTY) {
        setting.value = {static_cast<float>(compiler.parameter_index(std::exchange(setting.named, Id())))};
    } else if (kind.kind == THRONG_JOINT) {
        setting.value = {static_cast<float>(compiler.resources().rig().skeleton.find(setting.text))};
    }
    return setting;
}

}  // namespace

PackNode::PackNode(NodeCompiler& compiler)
    : type(*static_cast<const ThrongNodeType*>(compiler.type().definition.get())), id(compiler.node().id) {
    for (const ThrongSetting& setting : settings_of(type)) {
        settings.push_back(read_setting(compiler, setting));
    }
    for (const Parameter& parameter : compiler.graph().parameters) {
        properties.push_back({parameter.type, parameter.scope});
    }
}

PackCall::PackCall(const PackNode& called, const AgentContext& agent_context, void* own_state)
    : ThrongCall{.host = &host_functions(),
                 .state = own_state,
                 .agent = agent_context.agent,
                 .time_s = static_cast<double>(agent_context.tick) / kTickHz,
                 .heading = agent_context.placement.heading},
      node(called),
      context(agent_context) {
    if (context.mind != nullptr) {
        position = for_pack(context.mind->position());
        dice = context.mind->dice(node.id);
        return;
    }
    const Situation* situation = context.situation;
    position =
        for_pack(at_height(context.placement.position, situation != nullptr ? situation->elevation : 0));
    const std::uint64_t identity = situation != nullptr ? situation->identity : context.agent;
    dice = Random(identity + node.id.value, static_cast<std::uint64_t>(context.tick));
}

}  // namespace throng
