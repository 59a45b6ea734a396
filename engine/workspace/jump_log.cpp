#include "engine/workspace/jump_log.h"

#include "engine/crowd/crowd.h"

namespace throng {

void JumpLog::record(const Crowd& crowd, std::int64_t earliest) {
    const Agents& agents = crowd.agents();
    rows_.resize(std::max<std::size_t>(rows_.size(), agents.size()));
    for (int agent = 0; agent < agents.size(); ++agent) {
        if (const std::optional<Jump> jump = crowd.last_jump(agent)) {
            std::erase_if(rows_[agent],
                          [earliest](const Entry& entry) { return entry.jump.tick < earliest; });
            rows_[agent].push_back({agents.serial[agent], *jump});
        }
    }
}

void JumpLog::forget_after(std::int64_t tick) {
    for (std::vector<Entry>& row : rows_) {
        while (!row.empty() && row.back().jump.tick > tick) {
            row.pop_back();
        }
    }
}

std::vector<Jump> JumpLog::of(const Crowd& crowd, int agent, std::int64_t earliest) const {
    std::vector<Jump> jumps;
    if (crowd.is_present(agent) && agent < std::ssize(rows_)) {
        for (const Entry& entry : rows_[agent]) {
            if (entry.serial == crowd.agents().serial[agent] && entry.jump.tick >= earliest) {
                jumps.push_back(entry.jump);
            }
        }
    }
    return jumps;
}

}  // namespace throng
