#include "plugins/groups/groups.h"

#include <algorithm>
#include <array>

namespace throng::groups {
namespace {

ThrongValue sign_of(const Membership& member) {
    // A spot has no number, so its position names it.
    const ThrongPlace& place = member.around;
    const float name = place.kind == THRONG_SPOT ? place.position.x + 1000 * place.position.z
                                                 : static_cast<float>(place.index);
    return {static_cast<float>(member.gathering), static_cast<float>(place.kind), name, member.ticket};
}

}  // namespace

Count count_members(const ThrongCall* call, const Membership& own, ThrongPoint middle, float range_m) {
    std::array<int32_t, kMostNeighbours> found;
    const int listed = call->host->agents_near(call, middle, range_m, found.data(), kMostNeighbours);
    const ThrongValue wanted = sign_of(own);
    Count count;
    for (int index = 0; index < listed; ++index) {
        const int other = found[index];
        const ThrongValue sign = call->host->agent_sign(call, other);
        if (other == call->agent || sign.x != wanted.x || sign.y != wanted.y || sign.z != wanted.z) {
            continue;
        }
        const bool is_earlier =
            own.ticket == 0 || sign.w < own.ticket || (sign.w == own.ticket && other < call->agent);
        count.coming += sign.w == 0 ? 1 : 0;
        if (sign.w > 0 && is_earlier) {
            ++count.ahead;
            count.last_ticket = std::max(count.last_ticket, sign.w);
        }
    }
    return count;
}

void show_membership(const ThrongCall* call, const Membership& own) {
    call->host->show_sign(call, sign_of(own));
}

}  // namespace throng::groups

THRONG_NODE_PACK(groups) {
    namespace groups = throng::groups;
    static const std::array nodes{groups::follow_type(), groups::walk_together_type(), groups::queue_type(),
                                  groups::shortest_queue_type(), groups::flee_type()};
    static const ThrongPack pack{THRONG_PLUGIN_VERSION, "groups", "Groups", nodes.data(), nodes.size()};
    return host_version >= THRONG_PLUGIN_VERSION ? &pack : nullptr;
}
