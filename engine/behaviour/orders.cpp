#include "engine/behaviour/orders.h"

namespace throng {
namespace {

constexpr int kPlaceKinds = 5;

}  // namespace

Numbers to_numbers(const Place& place) {
    return {place.position.x, place.position.y, place.position.z,
            static_cast<float>(place.index * kPlaceKinds + static_cast<int>(place.kind))};
}

Place to_place(const Numbers& numbers) {
    const int handle = std::max(static_cast<int>(numbers[3]), 0);
    return {static_cast<Place::Kind>(handle % kPlaceKinds),
            handle / kPlaceKinds,
            {numbers[0], numbers[1], numbers[2]}};
}

}  // namespace throng
