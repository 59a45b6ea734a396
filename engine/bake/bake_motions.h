#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/bake/memo.h"
#include "engine/core/cancellation.h"
#include "engine/core/parallel.h"
#include "engine/core/result.h"
#include "engine/document/project.h"
#include "engine/graph/motion_set.h"

namespace throng {

/// Makes motion sets: each clip corrected, carried to one rig, tagged and mirrored.
class MotionBaker {
public:
    /// The same set as before if nothing in it has changed; null after a cancellation.
    /// `calming` is as `calming_frames` gives it.
    std::shared_ptr<const MotionSet> bake(const Project& project, std::span<const ClipEntry> clips,
                                          const Rig& rig, int calming, const Parallel& parallel,
                                          const Cancellation& cancellation);
    /// One clip on a rig that can play it.
    std::shared_ptr<const Motion> bake_one(const Project& project, const ClipEntry& clip, const Rig& rig,
                                           bool mirrored);
    void end_bake();

private:
    struct MotionKey {
        std::shared_ptr<const AnalysedAsset> data;
        std::string take;
        ClipCorrections corrections;
        std::shared_ptr<const Rig> rig;
        float tolerance_m = 0;
        int calming = 0;
        bool operator==(const MotionKey&) const = default;
    };
    struct MotionPair {
        std::shared_ptr<const Motion> plain;
        std::shared_ptr<const Motion> mirrored;  ///< Null for a rig with no left and right.
        std::vector<int> unsound;
        bool operator==(const MotionPair&) const = default;
    };
    using SetKey = std::pair<std::vector<MotionPair>, std::vector<ClipEntry>>;

    MotionKey key_of(const Project& project, const ClipEntry& clip, const Rig& rig);
    static MotionPair make_pair(const Take& take, const MotionKey& key);

    Memo<Rig, std::shared_ptr<const Rig>> rigs_;
    Memo<MotionKey, MotionPair> motions_;
    Memo<SetKey, std::shared_ptr<const MotionSet>> sets_;
};

/// The tags that these clips use, in order of first use. A motion set keeps the first kMaxTags of them.
std::vector<std::string> list_tags(std::span<const ClipEntry> clips);

}  // namespace throng
