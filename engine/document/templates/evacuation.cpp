#include "engine/document/templates/set_builder.h"

namespace throng {
namespace {

constexpr Vec2 kRoom{28, 18};
constexpr float kRoomZ = -6;
constexpr float kDoorWidth = 1.5F;
constexpr float kWallThickness = 0.3F;
constexpr std::uint32_t kPlaster = 0xD8D2C4;

/// The near walls are low, so that the hall can be seen into.
void add_walls(SetBuilder& set) {
    constexpr float kLow = 1.2F;
    constexpr float kHigh = 3.4F;
    const float front = kRoomZ + kRoom.z / 2;
    const float wing = (kRoom.x - kDoorWidth) / 2;
    set.solid("Back wall", Shape::box, {0, 0, front - kRoom.z}, {kRoom.x, kHigh, kWallThickness}, kPlaster);
    for (const float side : {-1.0F, 1.0F}) {
        set.solid("Side wall", Shape::box, {side * kRoom.x / 2, 0, kRoomZ},
                  {kWallThickness, side < 0 ? kHigh : kLow, kRoom.z + kWallThickness}, kPlaster);
        set.solid("Front wall", Shape::box, {side * (kDoorWidth + wing) / 2, 0, front},
                  {wing, kLow, kWallThickness}, kPlaster);
        set.trim("Door post", Shape::box, {side * (kDoorWidth / 2 + 0.1F), kLow, front},
                 {0.2F, 1.1F, kWallThickness}, kPlaster);
    }
    set.trim("Exit sign", Shape::box, {0, 2.3F, front}, {kDoorWidth + 0.4F, 0.4F, kWallThickness}, 0x2FB45A);
}

void add_exhibits(SetBuilder& set) {
    set.paving("Hall floor", Shape::box, {0, kRoomZ}, kRoom, 0xB39472, 2);
    for (const float x : {-8.0F, 0.0F, 8.0F}) {
        set.trim("Picture", Shape::box, {x, 1.1F, kRoomZ - kRoom.z / 2 + 0.2F}, {4, 1.7F, 0.1F},
                 x < 0   ? 0xC98F78
                 : x > 0 ? 0x3F7F86
                         : 0xDDB44F);
        set.solid("Plinth", Shape::box, {x, 0, kRoomZ - 3.5F}, {1.2F, 1, 1.2F}, 0xEDEAE2);
        set.trim("Sculpture", Shape::sphere, {x, 1, kRoomZ - 3.5F}, {0.9F, 0.9F, 0.9F}, 0xB5484A);
    }
    for (const float x : {-7.0F, 7.0F}) {
        set.solid("Pillar", Shape::cylinder, {x, 0, kRoomZ + 3.5F}, {0.7F, 3.4F, 0.7F}, kPlaster);
    }
}

}  // namespace

void build_evacuation(SetBuilder& set) {
    set.floor({40, 34});
    set.camera("Overview", {13, 19, 29}, {0, 0, -2});
    set.camera("At the door", {5, 4, 11}, {0, 1, 1});
    const Id visitors = set.population("Visitors", {0, 0, kRoomZ - 0.5F}, {kRoom.x - 2, kRoom.z - 3}, 200,
                                       set.shipped("Evacuate"));
    set.range(visitors, "Pace", 1, 1.35F);
    set.cue("Alarm", 5, "Alarm", true);
    set.exit("Way out", {0, 0, 15.5F}, {5, 2});
    add_walls(set);
    add_exhibits(set);
    set.paving("Lawn", Shape::box, {0, 0}, {40, 34}, 0x7E9B63);
    set.paving("Path", Shape::box, {0, 10}, {5, 14}, 0xBBB3A2, 2);
    for (const float side : {-1.0F, 1.0F}) {
        set.tree({side * 17, -10}, 1.1F, 0x4C8152);
        set.tree({side * 17.5F, 1}, 0.9F, 0x76A055);
    }
    set.tree({-11, 10}, 1, 0x5E9150);
}

}  // namespace throng
