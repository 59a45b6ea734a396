#include "engine/matching/feature_database.h"

#include "engine/core/gravity.h"
#include "engine/core/quick_math.h"
#include "engine/matching/stored_indices.h"

namespace throng {
namespace {

constexpr int kEndless = 1 << 24;
constexpr int kTrackedJoints = 3;  ///< The pelvis and two feet.

/// The least spread of each term, in its own unit for a metre of leg. Without it, material that hardly
/// varies (one straight walk) would turn its noise into large costs.
constexpr std::array<float, kCostTermCount> kLeastSpread{0.35F, 0.2F, 0.35F, 0.08F, 0.5F};
/// And the most, or a few sprints would leave all walks looking alike.
constexpr std::array<float, kCostTermCount> kMostSpread{0.75F, 1, 1.5F, 0.16F, 1.3F};

std::array<int, kTrackedJoints> tracked_joints(const Rig& rig) {
    if (rig.legs.size() >= 2) {
        return {rig.pelvis, rig.legs[kLeftFoot].ankle, rig.legs[kRightFoot].ankle};
    }
    return {rig.pelvis, rig.skeleton.size() / 2, rig.skeleton.size() - 1};
}

std::array<int, 4> tip_joints(const Rig& rig) {
    const auto [pelvis, left, right] = tracked_joints(rig);
    const auto role_or = [&](Role role, int other) {
        return rig.humanoid && rig.humanoid->has(role) ? (*rig.humanoid)[role] : other;
    };
    return {role_or(Role::left_toes, left), role_or(Role::right_toes, right),
            role_or(Role::left_hand, pelvis), role_or(Role::right_hand, rig.skeleton.size() - 1)};
}

/// The pace is the top speed within this many frames. At the still point of a sharp turn, it alone tells a
/// runner's crouch from a walker's pivot.
constexpr int kPaceReach = 40;
constexpr float kPaceEmphasis = 2;
/// Bodies of all sizes break into a run at this share of the root of gravity times leg length.
constexpr float kRunningFroude = 0.7F;

float pace_at(const Motion& motion, int frame) {
    constexpr int kStep = 4;
    float pace = 0;
    for (int from = frame - kPaceReach; from < frame + kPaceReach; from += kStep) {
        const Vec2 moved = root_at(motion, static_cast<float>(from + kStep)).position -
                           root_at(motion, static_cast<float>(from)).position;
        pace = std::max(pace, length(moved) * kTickHz / kStep);
    }
    return pace;
}

float* write_vector(Vec3 value, float* out) {
    out[0] = value.x;
    out[1] = value.y;
    out[2] = value.z;
    return out + 3;
}

}  // namespace

FeatureDatabase::FeatureDatabase(std::shared_ptr<const MotionSet> motions, const MatchingSettings& settings,
                                 const SearchIndex* stored)
    : motions_(std::move(motions)), filter_{settings.required_tags, settings.forbidden_tags | kNoLandingTag} {
    const int samples = settings.trajectory_samples;
    for (int sample = 1; sample <= samples; ++sample) {
        sample_times_.push_back(settings.trajectory_seconds * static_cast<float>(sample) /
                                static_cast<float>(samples));
    }
    const std::array<int, kCostTermCount> sizes{2 * samples, 2 * samples, 4, 6, 6};
    for (int term = 0; term < kCostTermCount; ++term) {
        term_starts_[term + 1] = term_starts_[term] + sizes[term];
    }
    FeatureTable table{.dimensions = term_starts_.back()};
    for (const MotionEntry& entry : motions_->entries) {
        first_rows_.push_back(table.rows());
        append_rows(motions_->rig, *entry.motion, table);
        append_tags(entry, settings.end_margin_frames, table);
    }
    find_widest_turns(table);
    normalise(settings, motions_->rig.leg_length_m, table);
    index_ = stored != nullptr ? adopt_search_index(*stored, table) : nullptr;
    if (!index_) {
        index_ = build_search_index(std::move(table));
    }
}

void FeatureDatabase::write_future(std::span<const Placement> future, std::span<float> row) const {
    for (std::size_t sample = 0; sample < future.size(); ++sample) {
        const Vec2 facing = quick_direction(future[sample].heading);
        row[2 * sample] = future[sample].position.x;
        row[2 * sample + 1] = future[sample].position.z;
        row[term_starts_[1] + 2 * sample] = facing.x;
        row[term_starts_[1] + 2 * sample + 1] = facing.z;
    }
}

void FeatureDatabase::append_rows(const Rig& rig, const Motion& motion, FeatureTable& table) {
    const int last = motion.frame_count() - 1;
    const std::array<int, kTrackedJoints> joints = tracked_joints(rig);
    std::vector<std::array<Vec3, kTrackedJoints>> points(last + 1);
    const std::array<int, 4> tips = tip_joints(rig);
    Pose model(rig.skeleton.size());
    for (int frame = 0; frame <= last; ++frame) {
        local_to_model(rig.skeleton, motion.poses.frame(frame), model);
        points[frame] = {model[joints[0]].position, model[joints[1]].position, model[joints[2]].position};
        std::transform(tips.begin(), tips.end(), tips_.emplace_back().begin(),
                       [&](int joint) { return model[joint].position; });
    }

    std::vector<Placement> future(sample_times_.size());
    for (int frame = 0; frame <= last; ++frame) {
        const auto root_after = [&](float frames) {
            return relative(motion.root[frame], root_at(motion, static_cast<float>(frame) + frames));
        };
        for (std::size_t sample = 0; sample < future.size(); ++sample) {
            future[sample] = root_after(sample_times_[sample] * kTickHz);
        }
        const int back = motion.loops || frame > 0 ? 1 : 0;
        const int on = motion.loops || frame < last ? 1 : 0;
        const auto& earlier = points[frame - back < 0 ? last - 1 : frame - back];
        const auto& later = points[frame + on > last ? 1 : frame + on];
        const Transform from = to_transform(root_after(static_cast<float>(-back)));
        const Transform to = to_transform(root_after(static_cast<float>(on)));
        const auto velocity = [&](int point) {
            return (to * later[point] - from * earlier[point]) * (kTickHz / static_cast<float>(back + on));
        };

        table.values.resize(table.values.size() + table.dimensions);
        const std::span<float> row = std::span(table.values).last(table.dimensions);
        write_future(future, row);
        row[term_starts_[2]] = kPaceEmphasis * pace_at(motion, frame);
        float* out = &row[term_starts_[2] + 1];
        for (const Vec3 value : {velocity(0), points[frame][1], points[frame][2], velocity(1), velocity(2)}) {
            out = write_vector(value, out);
        }
    }
}

void FeatureDatabase::append_tags(const MotionEntry& entry, int end_margin_frames, FeatureTable& table) {
    const int count = entry.motion->frame_count();
    const auto playable = [&](int frame) {
        return (entry.tags[frame] & filter_.required_tags) == filter_.required_tags &&
               (entry.tags[frame] & filter_.forbidden_tags) == 0;
    };
    std::vector<int> left(count);
    int run = entry.motion->loops ? kEndless : -1;
    // A loop takes two passes, so that its end learns what lies after its start.
    for (int pass = entry.motion->loops ? 2 : 1; pass > 0; --pass) {
        for (int frame = count - 1; frame >= 0; --frame) {
            run = playable(frame) ? std::min(run + 1, kEndless) : -1;
            left[frame] = std::max(run, 0);
        }
    }
    // A clip shorter than the margin can still be entered in its first half.
    const int margin = std::min(end_margin_frames, entry.motion->loops ? kEndless : count / 2);
    for (int frame = 0; frame < count; ++frame) {
        const bool lands = playable(frame) && left[frame] >= margin;
        if (lands) {
            landings_.push_back(table.rows());
        }
        table.tags.push_back(entry.tags[frame] | (lands ? 0 : kNoLandingTag));
        frames_left_.push_back(left[frame]);
    }
}

void FeatureDatabase::find_widest_turns(const FeatureTable& table) {
    running_pace_ = kRunningFroude * std::sqrt(kGravity * motions_->rig.leg_length_m);
    widest_turns_ = {-1, -1};
    for (const int row : landings_) {
        const std::span<const float> values = table.row(row);
        const int facing = term_starts_[2] - 2;
        float& widest = widest_turns_[is_run(values[term_starts_[2]] / kPaceEmphasis) ? 1 : 0];
        widest = std::max(widest, std::abs(quick_heading({values[facing], values[facing + 1]})));
    }
    // A gait that the motions lack is played with the other.
    for (float& widest : widest_turns_) {
        widest = widest < 0 ? std::max(widest_turns_[0], widest_turns_[1]) : widest;
    }
}

void FeatureDatabase::normalise(const MatchingSettings& settings, float leg_length_m, FeatureTable& table) {
    const auto dimensions = static_cast<std::size_t>(table.dimensions);
    std::vector<double> sums(dimensions);
    std::vector<double> squares(dimensions);
    for (const int row : landings_) {
        const std::span<const float> values = table.row(row);
        for (std::size_t column = 0; column < dimensions; ++column) {
            sums[column] += values[column];
            squares[column] += square(values[column]);
        }
    }
    const auto count = static_cast<double>(std::max<std::size_t>(landings_.size(), 1));
    for (int term = 0; term < kCostTermCount; ++term) {
        const int size = term_starts_[term + 1] - term_starts_[term];
        double variance = 0;
        for (int column = term_starts_[term]; column < term_starts_[term + 1]; ++column) {
            const double mean = sums[column] / count;
            means_.push_back(static_cast<float>(mean));
            variance += squares[column] / count - mean * mean;
        }
        const float unit = term == 1 ? 1 : leg_length_m;
        const float least = kLeastSpread[term] * unit;
        const float total = std::clamp(static_cast<float>(variance), square(least) * static_cast<float>(size),
                                       square(kMostSpread[term] * unit) * static_cast<float>(size));
        scales_.insert(scales_.end(), size, settings.weights[term] / std::sqrt(total));
    }
    for (std::size_t start = 0; start < table.values.size(); start += dimensions) {
        for (std::size_t column = 0; column < dimensions; ++column) {
            table.values[start + column] = (table.values[start + column] - means_[column]) * scales_[column];
        }
    }
}

PoseAddress FeatureDatabase::address_of(int row) const {
    const auto after = std::upper_bound(first_rows_.begin(), first_rows_.end(), row);
    return {static_cast<int>(after - first_rows_.begin()) - 1, row - *(after - 1)};
}

void FeatureDatabase::make_query(int row, float pace_m_s, std::span<const Placement> future,
                                 std::span<float> query) const {
    const std::span<const float> pose = table().row(row);
    std::copy(pose.begin(), pose.end(), query.begin());
    write_future(future, query);
    query[term_starts_[2]] = kPaceEmphasis * pace_m_s;
    for (int column = 0; column <= term_starts_[2]; ++column) {
        query[column] = (query[column] - means_[column]) * scales_[column];
    }
}

std::array<float, kCostTermCount> FeatureDatabase::cost_by_term(std::span<const float> query, int row) const {
    std::array<float, kCostTermCount> costs{};
    for (int term = 0; term < kCostTermCount; ++term) {
        const int size = term_starts_[term + 1] - term_starts_[term];
        costs[term] = pose_cost(query.subspan(term_starts_[term], size),
                                table().row(row).subspan(term_starts_[term], size));
    }
    return costs;
}

PoseGap FeatureDatabase::gap_between(PoseAddress from, PoseAddress to) const {
    const auto step_to = [&](PoseAddress pose, std::size_t tip) {
        const int row = row_of({pose.entry, std::max(pose.frame, 1)});
        return tips_[row][tip] - tips_[row - 1][tip];
    };
    PoseGap gap;
    for (std::size_t tip = 0; tip < tips_.front().size(); ++tip) {
        gap.distance_m = std::max(gap.distance_m, distance(tips_[row_of(from)][tip], tips_[row_of(to)][tip]));
        gap.speed_m_s = std::max(gap.speed_m_s, distance(step_to(from, tip), step_to(to, tip)) * kTickHz);
    }
    return gap;
}

}  // namespace throng
