#include "engine/behaviour/behaviours.h"
#include "engine/graph/data_types.h"
#include "engine/graph/pose_node.h"
#include "engine/sdk/hosted_world.h"

struct ThrongMinds {
    struct Mind {
        std::vector<throng::Numbers> properties;
        std::vector<std::byte> state;
        throng::Random random;
        throng::Orders orders;  ///< Of this tick, which the others may not see until it ends.
    };

    void set_property(int mind, int index, const throng::Numbers& value) {
        const throng::Parameter& parameter = *loaded->property(index);
        const bool for_all = mind == THRONG_EVERY_AGENT || parameter.scope == throng::ParameterScope::scene;
        for (int other = for_all ? 0 : mind; other < (for_all ? std::ssize(minds) : mind + 1); ++other) {
            minds[other].properties[index] = fit_to_type(value, parameter.type);
        }
    }

    void think(int index) {
        const ThrongBody& body = world.rows[index].body;
        const throng::Course course = throng::Course::steady({world.velocity(index), body.heading});
        const throng::Situation situation{.elevation = body.position.y};
        Mind& mind = minds[index];
        const throng::AgentContext context{.course = course,
                                           .placement = {on_ground(world.position(index)), body.heading},
                                           .tick = tick,
                                           .agent = index,
                                           .random = mind.random,
                                           .block = reinterpret_cast<std::byte*>(mind.properties.data()),
                                           .situation = &situation};
        mind.orders = behaviours->tick(context, world, mind.state.data());
    }

    std::shared_ptr<const throng::c_api::LoadedBundle> loaded;
    std::shared_ptr<const throng::Behaviours> behaviours;
    throng::c_api::HostedWorld world;
    std::vector<Mind> minds;
    std::int64_t tick = 0;
};

namespace throng::c_api {
namespace {

ThrongOrders describe_orders(const Orders& orders, const LoadedBundle& loaded) {
    const MoveOrder move = orders.move.value_or(MoveOrder{});
    const Performance& performance = orders.performance;
    const auto clip = loaded.names.find(performance.clip);
    return {orders.move.has_value(),
            {static_cast<int32_t>(move.goal.kind), move.goal.index, to_point(move.goal.position)},
            move.pace_m_s,
            move.within_m,
            orders.look_at.has_value(),
            to_point(orders.look_at.value_or(Vec3{})),
            clip != loaded.names.end() ? clip->second.c_str() : nullptr,
            performance.speed,
            performance.loops,
            performance.take};
}

bool has_mind(const ThrongMinds* minds, int mind) {
    return minds != nullptr && item_at(minds->minds, mind) != nullptr;
}

}  // namespace
}  // namespace throng::c_api

namespace api = throng::c_api;

ThrongStatus throng_minds_create(const ThrongBundle* bundle, int32_t count, uint64_t seed,
                                 const ThrongWorld* world, ThrongMinds** minds) {
    if (bundle == nullptr || !bundle->loaded->bundle->cast.venue || count < 1 || count > throng::kMaxAgents ||
        minds == nullptr) {
        return api::bad_argument("the bundle, which must have a scene, or the minds or their count");
    }
    *minds = nullptr;
    return api::guarded([&]() -> ThrongStatus {
        const throng::Venue& venue = *bundle->loaded->bundle->cast.venue;
        std::unique_ptr<ThrongMinds> made(new ThrongMinds{
            bundle->loaded, throng::Behaviours::compile(venue.graph, throng::built_in_nodes()).behaviours,
            api::HostedWorld(venue, world)});
        ThrongMinds::Mind mind{.state = std::vector<std::byte>(made->behaviours->state_bytes())};
        made->behaviours->start({}, mind.state.data());
        for (const throng::Parameter& parameter : venue.graph.parameters) {
            mind.properties.push_back(parameter.initial);
        }
        for (int index = 0; index < count; ++index) {
            made->minds.emplace_back(mind).random = throng::Random(seed, index);
        }
        made->world.rows.resize(count);
        *minds = made.release();
        return THRONG_OK;
    });
}

void throng_minds_free(ThrongMinds* minds) {
    delete minds;
}

ThrongStatus throng_minds_start(ThrongMinds* minds, int32_t mind, int32_t behaviour) {
    const auto* tree =
        minds != nullptr ? throng::item_at(minds->loaded->lists[THRONG_BEHAVIOURS], behaviour) : nullptr;
    if (!api::has_mind(minds, mind) || (tree == nullptr && behaviour != -1)) {
        return api::bad_argument("the mind or the behaviour");
    }
    minds->behaviours->start(tree != nullptr ? tree->id : throng::Id{}, minds->minds[mind].state.data());
    minds->world.rows[mind] = {tree != nullptr};
    return THRONG_OK;
}

ThrongStatus throng_minds_set_property(ThrongMinds* minds, int32_t mind, int32_t property,
                                       const ThrongValue* value) {
    if (!api::has_mind(minds, mind == THRONG_EVERY_AGENT ? 0 : mind) ||
        minds->loaded->property(property) == nullptr || value == nullptr) {
        return api::bad_argument("the mind, the property or its value");
    }
    minds->set_property(mind, property, api::from_value(*value));
    return THRONG_OK;
}

ThrongStatus throng_minds_get_property(const ThrongMinds* minds, int32_t mind, int32_t property,
                                       ThrongValue* value) {
    if (!api::has_mind(minds, mind) || minds->loaded->property(property) == nullptr || value == nullptr) {
        return api::bad_argument("the mind, the property or its value");
    }
    *value = api::to_value(minds->minds[mind].properties[property]);
    return THRONG_OK;
}

ThrongStatus throng_minds_tick(ThrongMinds* minds, const ThrongBody* bodies, ThrongOrders* orders) {
    if (minds == nullptr || bodies == nullptr || orders == nullptr ||
        !std::all_of(bodies, bodies + minds->minds.size(), [](const ThrongBody& body) {
            return api::is_usable(&body.position) && api::is_usable(&body.velocity) &&
                   std::isfinite(body.heading);
        })) {
        return api::bad_argument("the minds, a body or the orders");
    }
    return api::guarded([&]() -> ThrongStatus {
        const int count = static_cast<int>(minds->minds.size());
        for (int index = 0; index < count; ++index) {
            minds->world.rows[index].body = bodies[index];
            minds->world.rows[index].published = minds->minds[index].properties;
        }
        for (int index = 0; index < count; ++index) {
            minds->think(index);
        }
        for (int index = 0; index < count; ++index) {
            minds->world.rows[index].orders = minds->minds[index].orders;
            orders[index] = api::describe_orders(minds->minds[index].orders, *minds->loaded);
        }
        for (const auto& change : minds->world.scene_changes) {
            minds->set_property(THRONG_EVERY_AGENT, change.parameter, change.value);
        }
        minds->world.scene_changes.clear();
        ++minds->tick;
        return THRONG_OK;
    });
}
