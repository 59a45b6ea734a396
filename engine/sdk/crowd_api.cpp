#include <atomic>
#include <stdexcept>

#include "engine/crowd/crowd_events.h"
#include "engine/crowd/physics/push.h"
#include "engine/crowd/scene/scene.h"
#include "engine/graph/data_types.h"
#include "engine/sdk/boundary.h"
#include "engine/sdk/extension.h"

namespace throng::c_api {

class HostJobs final : public Parallel {
public:
    explicit HostJobs(const ThrongCrowdOptions& options)
        : parallel_for_(options.parallel_for), user_(options.parallel_user) {}

private:
    struct Work {
        const void* context;
        RangeFunction function;
        std::atomic<bool> failed = false;
    };

    void run(int count, int grain, const void* context, RangeFunction function) const override {
        if (parallel_for_ == nullptr || count <= grain) {
            function(context, 0, count);
            return;
        }
        Work work{context, function};
        const ThrongJob job = [](void* data, int32_t begin, int32_t end) {
            Work& shared = *static_cast<Work*>(data);
            const auto body = [&]() -> ThrongStatus {
                shared.function(shared.context, begin, end);
                return THRONG_OK;
            };
            if (guarded(body) != THRONG_OK) {
                shared.failed = true;
            }
        };
        parallel_for_(user_, count, grain, job, &work);
        if (work.failed) {
            throw std::runtime_error("A job failed, so the crowd must be made again.");
        }
    }

    ThrongParallelFor parallel_for_;
    void* user_;
};

}  // namespace throng::c_api

struct ThrongCrowd {
    std::shared_ptr<const throng::c_api::LoadedBundle> loaded;
    throng::c_api::HostWorld world;
    throng::c_api::HostJobs jobs;
    std::optional<throng::Crowd> crowd;
};

namespace throng::c_api {
namespace {

constexpr int kMatrixNumbers = 12;

bool has_agent(const ThrongCrowd* crowd, int agent) {
    return crowd != nullptr && crowd->crowd->is_present(agent);
}

Transform world_of(const Crowd& crowd, int agent) {
    return {yaw(crowd.agents().placement[agent].heading), crowd.agents().position(agent)};
}

const Character& character_of(const Crowd& crowd, int agent) {
    return crowd.cast().members[crowd.member_of(agent)].character;
}

void write_matrix(Quat rotation, Vec3 scale, Vec3 position, float* rows) {
    const std::array columns{rotation * kLeft * scale.x, rotation * kUp * scale.y,
                             rotation * kForward * scale.z, position};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        rows[column] = columns[column].x;
        rows[4 + column] = columns[column].y;
        rows[8 + column] = columns[column].z;
    }
}

ThrongStatus create_crowd(const ThrongBundle& bundle, const ThrongCrowdOptions& options,
                          ThrongCrowd** result) {
    const Bundle& baked = *bundle.loaded->bundle;
    CrowdSettings settings = baked.crowd;
    settings.agents = options.agents;
    settings.seed = options.seed;
    settings.scenario = options.agents == 0 ? Scenario::scene : settings.scenario;
    if (options.agents < 0 || options.spare_rows < 0 || options.spare_rows > kMaxAgents - options.agents) {
        return bad_argument("the agents and the spare rows, of which there may be 10,000 together");
    }
    if (options.world != nullptr && settings.scenario != Scenario::scene) {
        return bad_argument("`agents`, which must be 0 for a host's world in a bundle with no scene");
    }
    std::unique_ptr<ThrongCrowd> made(
        new ThrongCrowd{bundle.loaded, HostWorld(options.world), HostJobs(options)});
    CrowdOptions crowd_options{.spare_rows = options.spare_rows, .lists_events = true};
    crowd_options.host = options.world != nullptr ? &made->world : nullptr;
    std::shared_ptr<SearchDevice> device = native_search_device();
    for (const ThrongExtension* extension : {options.search, options.physics}) {
        if (const Result<> applied =
                extension != nullptr ? extension->apply(crowd_options, device) : Result<>();
            !applied) {
            return failure(THRONG_UNAVAILABLE, applied.error().message());
        }
    }
    made->crowd.emplace(baked.cast, settings, device, crowd_options);
    *result = made.release();
    return THRONG_OK;
}

/// Runs `body(crowd)`, which cannot fail otherwise than by throwing.
template <typename Body>
ThrongStatus with_agent(ThrongCrowd* crowd, int agent, const Body& body) {
    return !has_agent(crowd, agent) ? bad_argument("the agent") : guarded([&]() -> ThrongStatus {
        body(*crowd->crowd);
        return THRONG_OK;
    });
}

}  // namespace
}  // namespace throng::c_api

namespace api = throng::c_api;

ThrongStatus throng_crowd_options(const ThrongBundle* bundle, ThrongCrowdOptions* options) {
    if (bundle == nullptr || options == nullptr || options->size < sizeof(ThrongCrowdOptions)) {
        return api::bad_argument("the bundle, or the options or their `size`");
    }
    const throng::CrowdSettings& settings = bundle->loaded->bundle->crowd;
    *options = {options->size, settings.agents, settings.seed};
    return THRONG_OK;
}

ThrongStatus throng_crowd_create(const ThrongBundle* bundle, const ThrongCrowdOptions* options,
                                 ThrongCrowd** crowd) {
    if (bundle == nullptr || crowd == nullptr || (options != nullptr && options->size < sizeof *options)) {
        return api::bad_argument("the bundle, the crowd, or the options' `size`");
    }
    *crowd = nullptr;
    ThrongCrowdOptions usual{sizeof(ThrongCrowdOptions)};
    throng_crowd_options(bundle, &usual);
    return api::guarded(
        [&] { return api::create_crowd(*bundle, options != nullptr ? *options : usual, crowd); });
}

void throng_crowd_free(ThrongCrowd* crowd) {
    delete crowd;
}

ThrongStatus throng_crowd_tick(ThrongCrowd* crowd) {
    return crowd == nullptr ? api::bad_argument("the crowd") : api::guarded([&]() -> ThrongStatus {
        crowd->crowd->tick(crowd->jobs);
        return THRONG_OK;
    });
}

ThrongStatus throng_crowd_spawn(ThrongCrowd* crowd, const ThrongPoint* position, float heading,
                                int32_t behaviour, int32_t* agent) {
    if (crowd == nullptr || !api::is_usable(position) || !std::isfinite(heading) || agent == nullptr) {
        return api::bad_argument("the crowd, the place or the agent");
    }
    const auto* tree = throng::item_at(crowd->loaded->lists[THRONG_BEHAVIOURS], behaviour);
    if (tree == nullptr && behaviour != -1) {
        return api::bad_argument("the behaviour");
    }
    return api::guarded([&]() -> ThrongStatus {
        *agent = crowd->crowd->add_agent(api::to_vec(*position), heading,
                                         tree != nullptr ? tree->id : throng::Id{});
        return *agent >= 0
                   ? THRONG_OK
                   : api::failure(THRONG_NO_ROOM, "No row is free. Make the crowd with more spare rows.");
    });
}

ThrongStatus throng_crowd_remove(ThrongCrowd* crowd, int32_t agent) {
    return api::with_agent(crowd, agent, [&](throng::Crowd& agents) { agents.remove_agent(agent); });
}

ThrongStatus throng_crowd_place(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* position,
                                float heading) {
    if (!api::is_usable(position) || !std::isfinite(heading)) {
        return api::bad_argument("the place");
    }
    return api::with_agent(crowd, agent, [&](throng::Crowd& agents) {
        agents.move_agent(agent, api::to_vec(*position), heading);
    });
}

ThrongStatus throng_crowd_set_goal(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* goal, float pace) {
    if (goal != nullptr && !(api::is_usable(goal) && pace > 0 && pace <= 100)) {
        return api::bad_argument("the goal or the pace");
    }
    return api::with_agent(crowd, agent, [&](throng::Crowd& agents) {
        agents.set_goal(agent, goal != nullptr ? std::optional(api::to_vec(*goal)) : std::nullopt, pace);
    });
}

ThrongStatus throng_crowd_shove(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* impulse) {
    if (!api::is_usable(impulse)) {
        return api::bad_argument("the impulse");
    }
    return api::with_agent(crowd, agent, [&](throng::Crowd& agents) {
        agents.push({{.target = {throng::Place::Kind::agent, agent}, .amount = api::to_vec(*impulse)}});
    });
}

ThrongStatus throng_crowd_set_property(ThrongCrowd* crowd, int32_t agent, int32_t property,
                                       const ThrongValue* value) {
    const throng::Parameter* parameter = crowd != nullptr ? crowd->loaded->property(property) : nullptr;
    if (parameter == nullptr || value == nullptr ||
        (agent != THRONG_EVERY_AGENT && !api::has_agent(crowd, agent))) {
        return api::bad_argument("the agent, the property or its value");
    }
    return api::guarded([&]() -> ThrongStatus {
        crowd->crowd->set_parameter(agent, parameter->id,
                                    fit_to_type(api::from_value(*value), parameter->type));
        return THRONG_OK;
    });
}

ThrongStatus throng_crowd_get_property(const ThrongCrowd* crowd, int32_t agent, int32_t property,
                                       ThrongValue* value) {
    const throng::Parameter* parameter = crowd != nullptr ? crowd->loaded->property(property) : nullptr;
    const auto found = parameter != nullptr ? crowd->crowd->parameter(agent, parameter->id) : std::nullopt;
    if (!found || value == nullptr) {
        return api::bad_argument("the agent, the property or its value");
    }
    *value = api::to_value(*found);
    return THRONG_OK;
}

int32_t throng_crowd_rows(const ThrongCrowd* crowd) {
    return crowd != nullptr ? crowd->crowd->agents().size() : 0;
}

ThrongStatus throng_crowd_agent(const ThrongCrowd* crowd, int32_t agent, ThrongAgent* result) {
    if (agent < 0 || agent >= throng_crowd_rows(crowd) || result == nullptr) {
        return api::bad_argument("the agent");
    }
    const throng::Agents& agents = crowd->crowd->agents();
    *result = {agents.present[agent],           agents.serial[agent],
               crowd->crowd->member_of(agent),  api::to_point(agents.position(agent)),
               agents.placement[agent].heading, api::to_point(at_height(agents.velocity[agent])),
               agents.situation[agent].scale,   agents.build[agent]};
    return THRONG_OK;
}

int32_t throng_crowd_shows_mesh(const ThrongCrowd* crowd, int32_t agent, int32_t mesh) {
    if (!api::has_agent(crowd, agent)) {
        return 0;
    }
    const throng::Character& character = api::character_of(*crowd->crowd, agent);
    const throng::Mesh* found = throng::item_at(character.model->meshes, mesh);
    return found != nullptr && shows_part(character, found->part, crowd->crowd->agents().serial[agent]);
}

ThrongStatus throng_crowd_pose(const ThrongCrowd* crowd, int32_t agent, int32_t space, ThrongJoint* joints,
                               int32_t capacity) {
    if (!api::has_agent(crowd, agent)) {
        return api::bad_argument("the agent");
    }
    const throng::Crowd& agents = *crowd->crowd;
    return api::write_pose(api::character_of(agents, agent).rig.skeleton, agents.pose(agent),
                           api::world_of(agents, agent), space, joints, capacity);
}

ThrongStatus throng_crowd_skin(const ThrongCrowd* crowd, int32_t agent, float* matrices, int32_t capacity) {
    if (!api::has_agent(crowd, agent) || matrices == nullptr) {
        return api::bad_argument("the agent or the matrices");
    }
    const throng::Crowd& agents = *crowd->crowd;
    const throng::PoseView pose = agents.pose(agent);
    if (capacity < std::ssize(pose)) {
        return api::failure(THRONG_NO_ROOM,
                            "The array is shorter than the skeleton. See throng_joint_count.");
    }
    const throng::Pose& inverse_bind = crowd->loaded->inverse_binds[agents.member_of(agent)];
    const throng::Transform world = api::world_of(agents, agent);
    const float scale = agents.agents().situation[agent].scale;
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const throng::Transform& unbind = inverse_bind[joint];
        const throng::Transform skin =
            world * pose[joint] * throng::Transform{unbind.rotation, unbind.position * scale};
        api::write_matrix(skin.rotation, {scale, scale, scale}, skin.position,
                          matrices + api::kMatrixNumbers * joint);
    }
    return THRONG_OK;
}

ThrongStatus throng_crowd_props(const ThrongCrowd* crowd, float* matrices, int32_t capacity) {
    if (crowd == nullptr || matrices == nullptr) {
        return api::bad_argument("the crowd or the matrices");
    }
    const std::span<const throng::PropPlace> places = crowd->crowd->props();
    if (capacity < std::ssize(places)) {
        return api::failure(THRONG_NO_ROOM, "The array is shorter than the list of props.");
    }
    for (const throng::PropPlace& place : places) {
        api::write_matrix(place.rotation, place.size, place.position, matrices);
        matrices += api::kMatrixNumbers;
    }
    return THRONG_OK;
}

int32_t throng_crowd_event_count(const ThrongCrowd* crowd) {
    return crowd != nullptr ? static_cast<int32_t>(crowd->crowd->events().size()) : 0;
}

ThrongStatus throng_crowd_event(const ThrongCrowd* crowd, int32_t index, ThrongEvent* event) {
    if (index < 0 || index >= throng_crowd_event_count(crowd) || event == nullptr) {
        return api::bad_argument("the event");
    }
    static_assert(static_cast<int>(throng::CrowdEvent::Kind::left) == THRONG_LEFT);
    const throng::CrowdEvent& found = crowd->crowd->events()[index];
    const auto item = crowd->loaded->names.find(found.item);
    *event = {static_cast<int32_t>(found.kind), found.agent, found.serial, found.leg,
              !found.name.empty()                  ? found.name.data()
              : item != crowd->loaded->names.end() ? item->second.c_str()
                                                   : ""};
    return THRONG_OK;
}

ThrongStatus throng_crowd_state_hash(const ThrongCrowd* crowd, char* hash) {
    if (crowd == nullptr || hash == nullptr) {
        return api::bad_argument("the crowd or the hash");
    }
    return api::guarded([&]() -> ThrongStatus {
        hash[crowd->crowd->state_hash().copy(hash, 16)] = 0;
        return THRONG_OK;
    });
}
