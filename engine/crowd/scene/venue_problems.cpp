#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/spread.h"
#include "engine/crowd/scene/venue_plan.h"

namespace throng {
namespace {

class VenueCheck {
public:
    explicit VenueCheck(const Venue& venue) : venue_(venue), scene_(venue.scene), plan_(*venue.plan) {
        look_at_timeline();
        for (const Prop& prop : scene_.props) {
            if (prop.shape == Shape::model && !venue.models.contains(prop.model)) {
                warn(prop.id, "prop", "has no model. Choose one for it, or delete it.");
            }
        }
        if (plan_.mesh != nullptr) {
            look_at_starts();
            look_at_goals();
        } else if (const Node* root = find_scene_root(venue.graph); root != nullptr && venue.mesh) {
            warn(root->id, "scene",
                 "has nothing to walk on, so agents walk on an endless plane. Give it a floor, or a level "
                 "that is solid and in metres.");
        }
    }

    std::vector<Diagnostic> problems;

private:
    void warn(Id item, const std::string& kind, const std::string& fault) {
        const std::vector<Node>& nodes = venue_.graph.nodes;
        const auto node =
            std::find_if(nodes.begin(), nodes.end(), [item](const Node& other) { return other.id == item; });
        const std::string name = node->name.empty() ? "" : '"' + node->name + "\" ";
        problems.push_back({Severity::warning, "The " + kind + " " + name + fault, item});
    }

    bool is_grounded(Vec3 position, float range_m) const {
        return ground_near(plan_.mesh, position, range_m).on_mesh();
    }

    void look_at_timeline() {
        for (const SceneCue& cue : scene_.cues) {
            if (scene_.repeat_s > 0 && cue.time_s > scene_.repeat_s) {
                warn(cue.id, "cue", "comes after the scene repeats, and so never. Make it earlier.");
            }
        }
    }

    void look_at_starts() {
        const std::string off = "is not on ground that can be walked on. Move it onto the floor.";
        for (const PlacedAgent& agent : scene_.agents) {
            if (!is_grounded(agent.position, 0.6F)) {
                warn(agent.id, "agent", off);
            }
        }
        for (const Population& population : scene_.populations) {
            if (!Ground(plan_.mesh, population.area, population.dabs).is_walkable()) {
                warn(population.id, "population", off);
            }
        }
        for (const Entrance& entrance : scene_.entrances) {
            if (!Ground(plan_.mesh, entrance.area, {}).is_walkable()) {
                warn(entrance.id, "entrance", off);
            }
        }
    }

    void look_at_goals() {
        const std::string remedy = " Move it out of the obstacle, or onto the floor.";
        for (std::size_t index = 0; index < scene_.points.size(); ++index) {
            const PointPlan& point = plan_.points[index];
            const auto slots = std::span(plan_.slots).subspan(point.first_slot, point.slot_count);
            const auto lost = std::find_if(slots.begin(), slots.end(),
                                           [](const SlotPlan& slot) { return !slot.approach.on_mesh(); });
            if (point.islands.empty()) {
                warn(scene_.points[index].id, "interest point", "cannot be reached." + remedy);
            } else if (lost != slots.end()) {
                warn(scene_.points[index].id, "interest point",
                     "has a slot that cannot be reached: number " + std::to_string(lost - slots.begin() + 1) +
                         "." + remedy);
            }
        }
        for (std::size_t index = 0; index < scene_.exits.size(); ++index) {
            if (plan_.exits[index].doors.empty()) {
                warn(scene_.exits[index].id, "exit", "cannot be reached." + remedy);
            }
        }
        for (const Path& path : scene_.paths) {
            const auto lost = std::find_if(path.points.begin(), path.points.end(),
                                           [&](Vec3 point) { return !is_grounded(point, 1.3F); });
            if (lost != path.points.end()) {
                warn(path.id, "path",
                     "has a point that cannot be reached: number " +
                         std::to_string(lost - path.points.begin() + 1) + "." + remedy);
            }
        }
    }

    const Venue& venue_;
    const Scene& scene_;
    const VenuePlan& plan_;
};

}  // namespace

std::vector<Diagnostic> find_venue_problems(const Venue& venue) {
    return VenueCheck(venue).problems;
}

}  // namespace throng
