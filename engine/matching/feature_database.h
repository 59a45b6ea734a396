// What is compared in motion matching: a row of numbers for each frame of each motion.
//
// A row holds, in the frame of the root: future positions, future facings, the pace and the pelvis'
// velocity, and two feet's positions and velocities. Each of these terms is scaled by its spread over the
// database and by its weight, so that a cost is a plain squared distance.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "engine/matching/matching_settings.h"
#include "engine/matching/pose_search.h"

namespace throng {

/// Marks rows too near the end of what may be played for a jump to land there.
inline constexpr std::uint32_t kNoLandingTag = 1U << kMaxTags;

struct PoseAddress {
    int entry = 0;  ///< Of the motion set.
    int frame = 0;
};

/// How far apart two poses are at the hands and feet, where that is most.
struct PoseGap {
    float distance_m = 0;
    float speed_m_s = 0;
};

class FeatureDatabase {
public:
    /// A stored index is used if it fits, and otherwise one is built.
    FeatureDatabase(std::shared_ptr<const MotionSet> motions, const MatchingSettings& settings,
                    const SearchIndex* stored = nullptr);

    const MotionSet& motions() const { return *motions_; }
    const std::shared_ptr<const SearchIndex>& index() const { return index_; }
    const FeatureTable& table() const { return feature_table(*index_); }

    int row_of(PoseAddress pose) const { return first_rows_[pose.entry] + pose.frame; }
    PoseAddress address_of(int row) const;
    /// Frames that may still be played after this one; very many in a loop with nothing ruled out.
    int frames_left(int row) const { return frames_left_[row]; }
    /// The rows that a jump may land on.
    const std::vector<int>& landings() const { return landings_; }
    /// Lets only those through.
    const SearchFilter& filter() const { return filter_; }

    /// In the motions' seconds.
    std::span<const float> sample_times() const { return sample_times_; }
    /// The pose of a row with another pace and future, which is given at the sample times in the root's
    /// frame.
    void make_query(int row, float pace_m_s, std::span<const Placement> future, std::span<float> query) const;
    std::array<float, kCostTermCount> cost_by_term(std::span<const float> query, int row) const;
    PoseGap gap_between(PoseAddress from, PoseAddress to) const;
    bool is_run(float pace_m_s) const { return pace_m_s > running_pace_; }
    /// The most that the walks turn by the last sample time, or the runs if that pace is one.
    float widest_turn(float pace_m_s) const { return widest_turns_[is_run(pace_m_s) ? 1 : 0]; }

private:
    void write_future(std::span<const Placement> future, std::span<float> row) const;
    void append_rows(const Rig& rig, const Motion& motion, FeatureTable& table);
    void append_tags(const MotionEntry& entry, int end_margin_frames, FeatureTable& table);
    void find_widest_turns(const FeatureTable& table);
    void normalise(const MatchingSettings& settings, float leg_length_m, FeatureTable& table);

    std::shared_ptr<const MotionSet> motions_;
    std::vector<float> sample_times_;
    std::array<int, kCostTermCount + 1> term_starts_{};
    std::vector<float> means_;
    std::vector<float> scales_;
    std::vector<int> first_rows_;
    std::vector<int> frames_left_;
    std::vector<int> landings_;
    std::vector<std::array<Vec3, 4>> tips_;  ///< For each row, the hands and feet.
    float running_pace_ = 0;
    std::array<float, 2> widest_turns_{};
    SearchFilter filter_;
    std::shared_ptr<const SearchIndex> index_;
};

}  // namespace throng
