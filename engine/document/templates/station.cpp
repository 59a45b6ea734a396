#include "engine/document/templates/set_builder.h"

namespace throng {
namespace {

constexpr const char* kCommuterTree = R"(
"properties": [{"name": "Pace", "type": "float", "scope": "agent", "initial": 1.3}],
"tree": {"node": "sequence", "children": [
  {"node": "groups.queue", "name": "Queue at a gate", "settings": {"service": 2},
   "inputs": {"gate": {"node": "groups.shortest_queue", "settings": {"type": "gate"}},
              "pace": {"property": "Pace"}}},
  {"node": "move_to", "name": "Board", "settings": {"passing": true},
   "inputs": {"goal": {"node": "nearest_interest_point", "settings": {"type": "exit"}},
              "pace": {"property": "Pace"}}}]})";

constexpr const char* kWaitingTree = R"(
"properties": [],
"tree": {"node": "random_selector", "children": [
  {"node": "move_to", "name": "Sit down",
   "inputs": {"goal": {"node": "any_interest_point", "settings": {"type": "bench", "range": 16}},
              "stay": {"node": "random", "settings": {"low": 30, "high": 70}}}},
  {"node": "move_to", "name": "Talk",
   "inputs": {"goal": {"node": "any_interest_point", "settings": {"type": "chat", "range": 16}},
              "stay": {"node": "random", "settings": {"low": 30, "high": 70}}}}]})";

constexpr int kGates = 7;
constexpr float kGatePitch = 2;
constexpr float kGateGap = 1.15F;
constexpr float kBarrierZ = -4;
constexpr float kHallWidth = 44;
constexpr float kDeckHeight = 1.7F;
constexpr std::uint32_t kSteel = 0x7C8790;
constexpr std::uint32_t kHallWall = 0xC9C2B2;

void add_gates(SetBuilder& set) {
    const float reach = kGatePitch * kGates / 2;
    for (int post = 0; post <= kGates; ++post) {
        const float x = kGatePitch * static_cast<float>(post) - reach;
        set.solid("Gate post", Shape::box, {x, 0, kBarrierZ}, {kGatePitch - kGateGap, 1.05F, 1.5F}, kSteel);
        set.trim("Gate lamp", Shape::box, {x, 1.05F, kBarrierZ + 0.45F}, {0.5F, 0.06F, 0.35F}, 0x4FD07A);
        if (post < kGates) {
            set.point("Gate", "gate", {x + kGatePitch / 2, 0, kBarrierZ + 0.7F}, 180, 0.5F);
        }
    }
    const float fence = kHallWidth / 2 - reach;
    for (const float side : {-1.0F, 1.0F}) {
        set.solid("Fence", Shape::box, {side * (reach + fence / 2), 0, kBarrierZ}, {fence, 1.1F, 0.2F},
                  0x9DB9C4);
        set.solid("Sign post", Shape::box, {side * reach, 1.05F, kBarrierZ - 0.5F}, {0.2F, 2.6F, 0.2F},
                  kSteel);
    }
    set.trim("Sign", Shape::box, {0, 3.5F, kBarrierZ - 0.5F}, {2 * reach + 0.6F, 0.7F, 0.3F}, 0x27496D);
}

void add_platform(SetBuilder& set) {
    constexpr float kTrainSide = -15;
    set.paving("Platform", Shape::box, {0, -9.5F}, {kHallWidth, 11}, 0x9A9A98, 2);
    set.paving("Safety line", Shape::box, {0, kTrainSide + 1}, {kHallWidth, 0.3F}, 0xE3C33F, 3);
    for (const float x : {-14.6F, 0.0F, 14.6F}) {
        set.solid("Carriage", Shape::box, {x, 0, kTrainSide - 1.5F}, {14.3F, 3.2F, 3}, 0xD8DCE0);
        set.trim("Carriage stripe", Shape::box, {x, 0.5F, kTrainSide}, {14.3F, 0.45F, 0.06F}, 0xC23B3B);
        set.trim("Carriage windows", Shape::box, {x, 1.4F, kTrainSide}, {13.2F, 0.9F, 0.06F}, 0x3B4C59);
        for (const float door : {x - 4.5F, x, x + 4.5F}) {
            set.trim("Train door", Shape::box, {door, 0, kTrainSide}, {1.8F, 2.5F, 0.14F}, 0x1B1F24);
            set.exit("Train exit", {door, 0, kTrainSide + 0.2F}, {1.6F, 0.7F});
        }
    }
    set.path("Guard's beat", {{-19, 0, -12}, {-9, 0, -12.5F}, {9, 0, -12.5F}, {19, 0, -12}}, false);
    set.range(set.agent("Guard", {-17, 0, -12}, 90, set.shipped("Patrol")), "Pace", 0.9F, 0.9F);
}

void add_hall(SetBuilder& set) {
    set.paving("Hall floor", Shape::box, {0, 0}, {kHallWidth, 36}, 0xB9B1A0);
    set.solid("Wall", Shape::box, {-kHallWidth / 2 + 0.2F, 0, 1.5F}, {0.4F, 5, 33}, kHallWall);
    set.solid("Landing", Shape::box, {-19.6F, 0, 11}, {4, kDeckHeight, 6}, kHallWall);
    set.solid("Stairs", Shape::stairs, {-16.1F, 0, 11}, {6, kDeckHeight, 3}, 0xA39C8D, -90);
    set.trim("Street door", Shape::box, {-21.6F, kDeckHeight, 11}, {0.1F, 2.6F, 4.4F}, 0x1B1F24);
    set.solid("Kiosk", Shape::box, {-19.6F, 0, 1}, {4, 2.8F, 5}, 0x3F7F86);
    set.trim("Kiosk window", Shape::box, {-17.6F, 1, 1}, {0.1F, 1.2F, 4}, 0xF0D9A0);
    for (const float x : {12.0F, 15.0F, 18.0F}) {
        set.bench({x, 0, -2.6F}, 0);
        set.bench({x, 0, 3}, 180);
    }
    set.chat_spot({13.5F, 7}, 3, 30);
    set.chat_spot({18, 8.5F}, 2, 60);
    set.chat_spot({-13.5F, 0}, 3, 0);
    set.tree({20.3F, 0.3F}, 0.65F, 0x5E9150);
    set.tree({20.3F, 13}, 0.65F, 0x76A055);
}

}  // namespace

void build_station(SetBuilder& set) {
    set.floor({kHallWidth, 36});
    set.camera("Overview", {13, 20, 38}, {-2, 0, 1});
    set.camera("At the gates", {9, 3, -11}, {0, 1, -1});
    const Id commute = set.behaviour("Catch a train",
                                     "Queues at a gate, shows a ticket and boards the train.", kCommuterTree);
    for (const Id commuters :
         {set.population("Commuters", {0, 0, 8}, {20, 14}, 60, commute),
          set.entrance("From the street", {-20.7F, kDeckHeight, 11}, {4, 1}, 90, 60, 45, commute),
          set.entrance("From the square", {2, 0, 17}, {8, 1}, 180, 130, 80, commute)}) {
        set.range(commuters, "Pace", 1.2F, 1.65F);
    }
    const Id waiting = set.behaviour("Wait for a train", "Sits or talks, by turns.", kWaitingTree);
    set.population("Early arrivals", {15.5F, 0, 3}, {9, 10}, 12, waiting);
    set.population("Friends", {-13.5F, 0, 1.5F}, {4, 5}, 3, waiting);
    add_gates(set);
    add_platform(set);
    add_hall(set);
}

}  // namespace throng
