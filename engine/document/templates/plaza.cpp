#include <array>

#include "engine/document/templates/set_builder.h"

namespace throng {
namespace {

constexpr const char* kAudienceTree = R"(
"properties": [{"name": "Rain", "type": "bool", "scope": "scene", "initial": false}],
"tree": [
  {"node": "bool_condition", "name": "When it rains", "settings": {"parameter": "Rain"},
   "children": [{"node": "subtree", "settings": {"behaviour": "Shelter from rain"}}]},
  {"node": "sequence", "children": [
    {"node": "move_to", "name": "Find a place",
     "inputs": {"goal": {"node": "nearest_interest_point", "settings": {"type": "audience"}}}},
    {"node": "subtree", "settings": {"behaviour": "Cheer"}}]}])";

constexpr const char* kBandTree = R"(
"properties": [],
"tree": {"node": "random_selector", "children": [
  {"node": "animate", "name": "Sing", "settings": {"clip": "Talk", "loop": true, "seconds": 6}},
  {"node": "animate", "name": "Rouse them", "settings": {"clip": "Cheer", "loop": true, "seconds": 3}},
  {"node": "animate", "name": "Wave", "settings": {"clip": "Wave"}}]})";

constexpr std::uint32_t kPaleStone = 0xCFC6B4;
constexpr std::array<std::uint32_t, 3> kLeaves{0x5E9150, 0x76A055, 0x4C8152};

void add_fountain(SetBuilder& set) {
    set.paving("Walk", Shape::box, {0, 0}, {64, 5}, 0xBBB3A2, 2);
    set.paving("Walk", Shape::box, {0, 0}, {5, 52}, 0xBBB3A2, 2);
    set.paving("Circle", Shape::cylinder, {0, 0}, {21, 21}, 0xB49A82, 3);
    set.solid("Fountain", Shape::cylinder, {}, {7, 0.5F, 7}, kPaleStone);
    set.trim("Fountain water", Shape::cylinder, {0, 0.4F, 0}, {6.2F, 0.12F, 6.2F}, 0x5FA8C9);
    set.trim("Fountain stem", Shape::cylinder, {0, 0.5F, 0}, {0.7F, 1.9F, 0.7F}, kPaleStone);
    set.trim("Fountain bowl", Shape::cylinder, {0, 1.5F, 0}, {2.8F, 0.22F, 2.8F}, kPaleStone);
    set.trim("Fountain bowl water", Shape::cylinder, {0, 1.7F, 0}, {2.4F, 0.04F, 2.4F}, 0x5FA8C9);
    set.trim("Fountain jet", Shape::sphere, {0, 2.3F, 0}, {0.9F, 1.1F, 0.9F}, 0xBFE3F2);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const float middle = 45 + 90 * static_cast<float>(quarter);
        for (const float angle : {middle - 20, middle, middle + 20}) {
            set.bench(at_height(heading_direction(radians(angle)) * 9),
                      degrees(wrap_angle(radians(angle + 180))));
        }
        set.tree(heading_direction(radians(middle)) * 11.6F, 1, kLeaves[quarter % kLeaves.size()]);
    }
}

void add_houses(SetBuilder& set) {
    constexpr std::array<std::uint32_t, 5> kFronts{0xD9B38C, 0xC98F78, 0xE2D3B1, 0x9FB4B7, 0xD3A46F};
    constexpr std::array kHeights{8.0F, 10.5F, 7.0F, 9.0F, 11.5F, 7.5F, 9.5F};
    constexpr float kWidth = 64.0F / kHeights.size();
    for (std::size_t house = 0; house < kHeights.size(); ++house) {
        const float x = kWidth * (static_cast<float>(house) + 0.5F) - 32;
        const float height = kHeights[house];
        set.solid("House", Shape::box, {x, 0, -23.5F}, {kWidth, height, 5}, kFronts[house % kFronts.size()]);
        set.trim("Roof", Shape::ramp, {x, height, -23.4F}, {kWidth, 2, 5.6F}, 0x8A5A4A, 180);
        for (float sill = 0.8F; sill + 2.2F < height; sill += 3.2F) {
            set.trim("Windows", Shape::box, {x, sill, -21}, {kWidth - 2.2F, 1.5F, 0.12F}, 0x4F6572);
        }
    }
}

void add_band(SetBuilder& set) {
    set.solid("Stage", Shape::box, {0, 0, -18.5F}, {9, 0.9F, 5}, 0x6B4F3F);
    set.trim("Stage roof", Shape::shelter, {0, 0.9F, -18.5F}, {9.4F, 4.2F, 5.2F}, 0xB5484A);
    set.point("Stage front", "stage", {0, 0, -19}, 0, 3.5F);
    set.point("Standing room", "audience", {0, 0, -13.3F}, 180, 3.6F);
    const Id band = set.behaviour("Perform", "Sings, rouses the audience and waves to it.", kBandTree);
    for (const float x : {-2.2F, 0.0F, 2.2F}) {
        set.agent("Performer", {x, 0.9F, x == 0 ? -17 : -17.6F}, 0, band);
    }
    const Id audience = set.behaviour("Audience", "Cheers at the stage, unless it rains.", kAudienceTree);
    set.range(set.population("Listeners", {0, 0, -13.6F}, {9, 3.6F}, 22, audience), "Pace", 1.1F, 1.5F);
}

void add_flower_bed(SetBuilder& set, float x) {
    constexpr std::array<std::uint32_t, 3> kFlowers{0xC4607E, 0x6F9E55, 0xDDB44F};
    set.solid("Flower bed", Shape::box, {x, 0, 22}, {10, 0.45F, 2}, kPaleStone);
    set.trim("Turf", Shape::box, {x, 0.45F, 22}, {9.5F, 0.06F, 1.5F}, kLeaves[2]);
    for (int bush = 0; bush < 5; ++bush) {
        set.trim("Flowers", Shape::sphere, {x + 1.8F * static_cast<float>(bush - 2), 0.25F, 22},
                 {1.5F, 0.75F, 1.2F}, kFlowers[bush % kFlowers.size()]);
    }
    set.bench({x - 2.5F, 0, 20.5F}, 180);
    set.bench({x + 2.5F, 0, 20.5F}, 180);
}

void add_sides(SetBuilder& set) {
    for (const float side : {-1.0F, 1.0F}) {
        set.shelter({side * 23, -13}, {11.5F, 11}, 0x3F7F86);
        set.shelter({side * 23, 5}, {11, 11.5F}, 0xD08A45);
        set.tree({side * 8.5F, -18}, 1.15F, kLeaves[0]);
        set.tree({side * 14.5F, -18}, 1, kLeaves[1]);
        set.tree({side * 19.5F, 22}, 0.85F, kLeaves[2]);
        set.tree({side * 28, 17}, 1.1F, kLeaves[1]);
        set.bench({side * 11.5F, 0, -18}, 0);
        set.bench({side * 20, 0, -4}, -side * 90);
        set.bench({side * 23, 0, 14.5F}, -side * 90);
        add_flower_bed(set, side * 10);
        set.chat_spot({side * 13.5F, -11}, 3, 20);
        set.chat_spot({side * 13.5F, -2.5F}, 4, 45 + side * 15);
        set.chat_spot({side * 13.5F, 12.5F}, 3, 75);
        set.chat_spot({side * 5, 13}, side < 0 ? 2 : 3, 70);
    }
}

void add_cart(SetBuilder& set) {
    constexpr Vec3 kWest{-17, 0, 17};
    constexpr Vec3 kEast{17, 0, 17};
    for (const Id part : {set.solid("Cart", Shape::box, kWest, {1.7F, 1, 1}, 0xF0E6C8),
                          set.trim("Cart roof", Shape::shelter, kWest, {2, 2.4F, 1.3F}, 0xD9707F)}) {
        set.key(part, 0, kWest);
        set.key(part, 50, kEast);
        set.key(part, 60, kEast);
        set.key(part, 110, kWest);
    }
}

}  // namespace

void build_plaza(SetBuilder& set) {
    set.floor({64, 52}, 110);
    set.camera("Overview", {9, 22, 49}, {0, 0, 0});
    set.camera("By the fountain", {-5, 2.4F, 14}, {2, 1, -4});
    const Id visitor = set.shipped("Plaza visitor");
    set.range(set.population("Visitors", {0, 0, 3}, {48, 30}, 200, visitor), "Pace", 0.95F, 1.4F);
    set.cue("Rain begins", 30, "Rain", true);
    set.cue("Rain ends", 60, "Rain", false);
    add_band(set);
    add_fountain(set);
    add_sides(set);
    add_cart(set);
    add_houses(set);
}

}  // namespace throng
