#include "tests/benchmarks/detour_crowd.h"

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <array>

#include "engine/core/math.h"

namespace throng::bench {
namespace {

constexpr float kAreaForAnAgent = 10;
constexpr float kBodyRadius = 0.25F;
constexpr float kSightInRadii = 12;  ///< As in Recast's own demonstration.
constexpr int kTicksBetweenPicks = 3 * kTickHz;
constexpr unsigned short kFloorSide = 600;  ///< Metres; no agent comes near its edge.

float disc_radius(int agents) {
    return std::sqrt(kAreaForAnAgent * static_cast<float>(agents) / kPi);
}

bool load_floor(dtNavMesh& mesh) {
    constexpr unsigned short kNone = 0xffff;
    constexpr std::array<unsigned short, 12> kCorners{0,          0, 0,          0,          0, kFloorSide,
                                                      kFloorSide, 0, kFloorSide, kFloorSide, 0, 0};
    constexpr std::array<unsigned short, 8> kCornersThenNeighbours{0, 1, 2, 3, kNone, kNone, kNone, kNone};
    constexpr float kHalf = kFloorSide / 2.0F;
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams floor{.verts = kCorners.data(),
                                .vertCount = 4,
                                .polys = kCornersThenNeighbours.data(),
                                .polyFlags = &flags,
                                .polyAreas = &area,
                                .polyCount = 1,
                                .nvp = 4,
                                .bmin = {-kHalf, 0, -kHalf},
                                .bmax = {kHalf, 1, kHalf},
                                .walkableHeight = 2,
                                .walkableRadius = kBodyRadius,
                                .walkableClimb = 0.3F,
                                .cs = 1,
                                .ch = 1};
    unsigned char* bytes = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&floor, &bytes, &size) &&
           dtStatusSucceed(mesh.init(bytes, size, DT_TILE_FREE_DATA));
}

}  // namespace

DetourWander::DetourWander(int agents)
    : mesh_(dtAllocNavMesh(), dtFreeNavMesh), crowd_(dtAllocCrowd(), dtFreeCrowd), agents_(agents) {
    if (!load_floor(*mesh_) || !crowd_->init(agents, kBodyRadius, mesh_.get())) {
        return;
    }
    const dtCrowdAgentParams body{.radius = kBodyRadius,
                                  .height = 1.8F,
                                  .maxAcceleration = 8,
                                  .maxSpeed = 2.6F,
                                  .collisionQueryRange = kSightInRadii * kBodyRadius,
                                  .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE};
    for (int agent = 0; agent < agents; ++agent) {
        constexpr float kGoldenAngle = 2.39996F;
        const Vec2 place = heading_direction(kGoldenAngle * static_cast<float>(agent)) * disc_radius(agent);
        const std::array position{place.x, 0.0F, place.z};
        if (crowd_->addAgent(position.data(), &body) == agent &&
            crowd_->getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING) {
            pick_velocity(agent);
            ++added_;
        }
    }
}

bool DetourWander::is_ready() const {
    return added_ == agents_;
}

void DetourWander::pick_velocity(int agent) {
    const float* position = crowd_->getAgent(agent)->npos;
    const Vec2 place{position[0], position[2]};
    float heading = random_.uniform(-kPi, kPi);
    if (length(place) > disc_radius(agents_)) {
        heading = heading_of(-place) + heading / 3;
    }
    const Vec2 wish = heading_direction(heading) * random_.uniform(0.8F, 1.7F);
    crowd_->requestMoveVelocity(agent, std::array{wish.x, 0.0F, wish.z}.data());
}

void DetourWander::tick() {
    for (int agent = ticks_++ % kTicksBetweenPicks; agent < agents_; agent += kTicksBetweenPicks) {
        pick_velocity(agent);
    }
    crowd_->update(kTickSeconds, nullptr);
}

float DetourWander::mean_speed_m_s() const {
    float sum = 0;
    for (int agent = 0; agent < agents_; ++agent) {
        const float* velocity = crowd_->getAgent(agent)->vel;
        sum += std::hypot(velocity[0], velocity[2]);
    }
    return sum / static_cast<float>(agents_);
}

}  // namespace throng::bench
