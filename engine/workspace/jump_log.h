#pragma once

#include <vector>

#include "engine/matching/match_report.h"

namespace throng {

class Crowd;

/// Every agent's recent jumps of motion matching, so that one who is selected after a bad jump still has it.
class JumpLog {
public:
    /// Takes those of the crowd's last tick. An agent that jumps forgets its own from before `earliest`.
    void record(const Crowd& crowd, std::int64_t earliest);
    void forget_after(std::int64_t tick);
    /// Of the agent that has this row now, from `earliest` on, in order.
    std::vector<Jump> of(const Crowd& crowd, int agent, std::int64_t earliest) const;

private:
    struct Entry {
        int serial = 0;
        Jump jump;
    };

    std::vector<std::vector<Entry>> rows_;
};

}  // namespace throng
