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

void add_sides(SetBuilder& set) {
    for (const float side : {-1.0F, 1.0F}) {
        set.shelter({side * 23.5F, -14}, {10, 9}, 0x3F7F86);
        set.shelter({side * 26.5F, 0}, {9, 10}, 0xD08A45);
        set.shelter({side * 26.5F, 14}, {9, 10}, 0x3F7F86);
        set.tree({side * 9, -18}, 1.15F, kLeaves[0]);
        set.tree({side * 15, -18}, 1, kLeaves[1]);
        set.tree({side * 19, 21.5F}, 0.85F, kLeaves[2]);
        set.bench({side * 12, 0, -18}, 0);
        set.bench({side * 18.5F, 0, -5}, -side * 90);
        set.bench({side * 18.5F, 0, 5}, -side * 90);
        set.solid("Flower bed", Shape::box, {side * 10, 0, 22}, {10, 0.45F, 2}, kPaleStone);
        set.trim("Flowers", Shape::box, {side * 10, 0.45F, 22}, {9.5F, 0.2F, 1.5F},
                 side < 0 ? 0xC4607E : 0xDDB44F);
        set.bench({side * 7.5F, 0, 20.5F}, 180);
        set.bench({side * 12.5F, 0, 20.5F}, 180);
        set.chat_spot({side * 14, -10}, 3, 20);
        set.chat_spot({side * 14, 3.5F}, 4, 45 + side * 15);
        set.chat_spot({side * 14.5F, 12}, 3, 75);
        set.chat_spot({side * 5, 13}, side < 0 ? 2 : 3, 70);
    }
}

void add_cart(SetBuilder& set) {
    constexpr float kLane = 17;
    const Id cart = set.solid("Cart", Shape::box, {-17, 0, kLane}, {1.1F, 1.15F, 1.8F}, 0xE8DDB5, 90);
    set.key(cart, 0, {-17, 0, kLane}, 90);
    set.key(cart, 46, {17, 0, kLane}, 90);
    set.key(cart, 54, {17, 0, kLane}, 90);
    set.key(cart, 100, {-17, 0, kLane}, 90);
}

}  // namespace

void build_plaza(SetBuilder& set) {
    set.floor({64, 52}, 100);
    set.camera("Overview", {13, 19, 44}, {0, 0, 1});
    set.camera("By the fountain", {-5, 2.4F, 14}, {2, 1, -4});
    const Id visitor = set.shipped("Plaza visitor");
    set.range(set.population("Visitors", {0, 0, 3}, {48, 30}, 200, visitor), "Pace", 0.95F, 1.4F);
    set.cue("Rain begins", 30, "Rain", true);
    set.cue("Rain ends", 55, "Rain", false);
    add_band(set);
    add_fountain(set);
    add_sides(set);
    add_cart(set);
    add_houses(set);
}

}  // namespace throng
