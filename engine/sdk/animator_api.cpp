// An animator is a crowd of one driven agent on an open plane, so it plays exactly as the preview's do.
#include "engine/crowd/crowd.h"
#include "engine/graph/data_types.h"
#include "engine/runtime/graph_source.h"
#include "engine/sdk/boundary.h"

struct ThrongAnimator {
    std::shared_ptr<const throng::c_api::LoadedBundle> loaded;
    throng::Crowd crowd;
};

namespace api = throng::c_api;

ThrongStatus throng_animator_create(const ThrongBundle* bundle, int32_t character,
                                    ThrongAnimator** animator) {
    if (throng_joint_count(bundle, character) == 0 || animator == nullptr) {
        return api::bad_argument("the bundle, the character or the animator");
    }
    *animator = nullptr;
    return api::guarded([&]() -> ThrongStatus {
        const throng::Bundle& baked = *bundle->loaded->bundle;
        const throng::CastMember& member = baked.cast.members[character];
        throng::Cast cast{{baked.cast.repertoires[member.repertoire]}, {{member.character, 0}}};
        throng::CrowdSettings settings = baked.crowd;
        settings.scenario = throng::Scenario::wander;
        settings.agents = 1;
        settings.manner.variation = 0;
        *animator = new ThrongAnimator{
            bundle->loaded, throng::Crowd(std::move(cast), settings, throng::native_search_device(),
                                          {.drive = throng::Drive{}})};
        return THRONG_OK;
    });
}

void throng_animator_free(ThrongAnimator* animator) {
    delete animator;
}

ThrongStatus throng_animator_set_property(ThrongAnimator* animator, int32_t property,
                                          const ThrongValue* value) {
    const throng::Parameter* parameter = animator != nullptr ? animator->loaded->property(property) : nullptr;
    if (parameter == nullptr || value == nullptr) {
        return api::bad_argument("the property or its value");
    }
    animator->crowd.set_parameter(0, parameter->id, fit_to_type(api::from_value(*value), parameter->type));
    return THRONG_OK;
}

ThrongStatus throng_animator_tick(ThrongAnimator* animator, const ThrongPoint* velocity, float heading,
                                  ThrongStep* step) {
    if (animator == nullptr || !api::is_usable(velocity) || !std::isfinite(heading) || step == nullptr) {
        return api::bad_argument("the animator, the motion or the step");
    }
    return api::guarded([&]() -> ThrongStatus {
        throng::Crowd& crowd = animator->crowd;
        const throng::Vec2 wanted = on_ground(api::to_vec(*velocity));
        const float strafe = wanted == throng::Vec2{} ? 0 : throng::wrap_angle(heading_of(wanted) - heading);
        crowd.drive(0, throng::Drive{length(wanted), 0, strafe, throng::wrap_angle(heading)});
        crowd.tick();
        *step = {api::to_point(at_height(crowd.agents().velocity[0] * throng::kTickSeconds)),
                 crowd.agents().placement[0].heading, crowd.animation(0).contacts};
        return THRONG_OK;
    });
}

ThrongStatus throng_animator_pose(const ThrongAnimator* animator, int32_t space, ThrongJoint* joints,
                                  int32_t capacity) {
    if (animator == nullptr || space == THRONG_WORLD_SPACE) {
        return api::bad_argument("the animator or the space");
    }
    return api::write_pose(animator->crowd.cast().members[0].character.rig.skeleton, animator->crowd.pose(0),
                           {}, space, joints, capacity);
}

float throng_animator_weight(const ThrongAnimator* animator, const char* node) {
    float weight = 0;
    if (animator != nullptr && node != nullptr) {
        api::guarded([&]() -> ThrongStatus {
            const std::vector<throng::NodeActivity> activities = animator->crowd.activities(0);
            for (const throng::Node& candidate : animator->crowd.cast().repertoires[0].source->graph.nodes) {
                for (const throng::NodeActivity& activity : activities) {
                    if (activity.subject == candidate.id && candidate.name == node) {
                        weight = std::max(weight, activity.weight);
                    }
                }
            }
            return THRONG_OK;
        });
    }
    return weight;
}
