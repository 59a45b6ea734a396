#include "engine/analysis/clip/loops.h"

#include "engine/analysis/clip/motion_edits.h"

namespace throng::clips {
namespace {

constexpr int kMostStrides = 3;
/// A difference in velocity counts as the distance that it makes in this time.
constexpr float kLookAheadS = 0.06F;
/// The misses at which a quality is one half.
constexpr float kHalfPoseLegs = 0.1F;
constexpr float kHalfRotation = radians(10);
constexpr float kHalfPositionLegs = 0.07F;
/// Frames on either side of the seam over which a kink in the motion is rounded.
constexpr int kSeamFrames = 9;

/// A frame's surroundings, for velocities, as seen from its root.
struct Moment {
    int frame;
    int before;
    int after;
    Transform to_root;
    float per_frame;

    Moment(const GroundedTake& take, int at)
        : frame(at),
          before(std::max(at - 2, 0)),
          after(std::min(at + 2, take.body.frame_count() - 1)),
          to_root(inverse(to_transform(take.root[at]))),
          per_frame(take.body.fps / static_cast<float>(after - before)) {}

    Vec3 velocity(Vec3 from, Vec3 to) const { return to_root.rotation * (to - from) * per_frame; }
};

float quality_of(float miss, float half) {
    return 1 / (1 + square(miss / half));
}

float pose_miss(const BodyTrack& body, const Moment& start, const Moment& end) {
    float sum = 0;
    for (const std::vector<Vec3>& track : body.landmarks) {
        const auto from_pelvis = [&](int frame) { return track[frame] - body.pelvis[frame].position; };
        const auto place = [&](const Moment& at) { return at.to_root.rotation * from_pelvis(at.frame); };
        const auto velocity = [&](const Moment& at) {
            return at.velocity(from_pelvis(at.before), from_pelvis(at.after));
        };
        sum += square(distance(place(start), place(end))) +
               square(distance(velocity(start), velocity(end)) * kLookAheadS);
    }
    return std::sqrt(sum / static_cast<float>(body.landmarks.size())) / body.leg_m;
}

/// Of two that close as well, the longer loop repeats less visibly.
float merit(const GroundedTake& take, Run frames) {
    const LoopQuality quality = loop_quality(take, frames);
    const float seconds = static_cast<float>(frames.size()) / take.body.fps;
    return quality.pose * quality.rotation * quality.position * (1 + 0.02F * seconds);
}

class BestLoop {
public:
    explicit BestLoop(const GroundedTake& take) : take_(take) {}

    void consider(Run frames) {
        if (frames.first < 0 || frames.last >= take_.body.frame_count() || frames.size() < kSeamFrames) {
            return;
        }
        if (const float value = merit(take_, frames); value > merit_) {
            merit_ = value;
            frames_ = frames;
        }
    }

    std::optional<Run> frames() const { return frames_; }
    bool is_poor() const { return merit_ < kFairLoop * kFairLoop * kFairLoop; }

private:
    const GroundedTake& take_;
    std::optional<Run> frames_;
    float merit_ = 0;
};

/// Loops may start anywhere within a step of a touch-down, and last until the same foot lands again.
void consider_strides(const GroundedTake& take, BestLoop& best) {
    const int longest = take.body.frames_for(2.5F);
    for (const Flags& planted : take.stances) {
        const std::vector<int> downs = touch_downs(planted);
        for (int from = 0; from + 1 < std::ssize(downs); ++from) {
            const int step = (downs[from + 1] - downs[from]) / 2;
            for (int to = from + 1; to < std::ssize(downs) && to <= from + kMostStrides; ++to) {
                if (downs[to] - downs[to - 1] > longest) {
                    break;
                }
                for (int shift = -step / 2; shift <= step / 2; shift += 3) {
                    for (int slip = -2; slip <= 2; ++slip) {
                        best.consider({downs[from] + shift, downs[to] + shift + slip});
                    }
                }
            }
        }
    }
}

void consider_standing(const GroundedTake& take, BestLoop& best) {
    const int hop = take.body.frames_for(0.2F);
    for (const Run run : runs_of(take.standing)) {
        const int shortest = std::clamp(run.size() / 2, take.body.frames_for(0.5F), take.body.frames_for(2));
        for (int first = run.first; first + shortest <= run.last; first += hop) {
            for (int last = first + shortest; last <= std::min(run.last, first + 3 * shortest); last += hop) {
                best.consider({first, last});
            }
        }
    }
}

/// A rotation vector and a translation, both in the parent's axes.
struct Change {
    Vec3 turn;
    Vec3 shift;
};

Change change_between(const Transform& from, const Transform& to) {
    return {to_rotation_vector(to.rotation * inverse(from.rotation)), to.position - from.position};
}

void apply(const Change& change, float share, Transform& key) {
    key = {normalized(from_rotation_vector(change.turn * share) * key.rotation),
           key.position + change.shift * share};
}

void close_joint(Clip& poses, int joint) {
    const int last = poses.frame_count() - 1;
    const auto key = [&](int frame) -> Transform& { return poses.frame(frame)[joint]; };
    const Change gap = change_between(key(last), key(0));
    for (int frame = 0; frame <= last; ++frame) {
        apply(gap, static_cast<float>(frame) / static_cast<float>(last) - 0.5F, key(frame));
    }
    const int reach = std::min(kSeamFrames, last / 2);
    if (reach >= 3) {
        // The kink is the change of velocity across the seam, less that in the frames beside it.
        const auto step = [&](int frame) { return change_between(key(frame), key(frame + 1)); };
        const auto kink_of = [&](Vec3 Change::*of) {
            return (step(0).*of - step(last - 1).*of) * 1.5F - (step(1).*of - step(last - 2).*of) * 0.5F;
        };
        const Change kink{kink_of(&Change::turn), kink_of(&Change::shift)};
        for (int away = 1; away < reach; ++away) {
            const auto frames = static_cast<float>(away);
            const float share = -0.5F * frames * square(1 - frames / static_cast<float>(reach));
            apply(kink, share, key(away));
            apply(kink, share, key(last - away));
        }
    }
    key(last) = key(0);
}

}  // namespace

LoopQuality loop_quality(const GroundedTake& take, Run frames) {
    const BodyTrack& body = take.body;
    const Moment start(take, frames.first);
    const Moment end(take, frames.last);
    const auto pelvis = [&](const Moment& at) { return at.to_root * body.pelvis[at.frame]; };
    const auto turn_rate = [&](const Moment& at) {
        return (take.root[at.after].heading - take.root[at.before].heading) * at.per_frame;
    };
    const auto velocity = [&](const Moment& at) {
        return at.velocity(at_height(take.root[at.before].position), at_height(take.root[at.after].position));
    };
    const float rotation = angle_between(pelvis(start).rotation, pelvis(end).rotation) +
                           std::abs(turn_rate(start) - turn_rate(end)) * 2 * kLookAheadS;
    const float position = distance(pelvis(start).position, pelvis(end).position) +
                           distance(velocity(start), velocity(end)) * 2 * kLookAheadS;
    return {quality_of(pose_miss(body, start, end), kHalfPoseLegs), quality_of(rotation, kHalfRotation),
            quality_of(position / body.leg_m, kHalfPositionLegs)};
}

std::optional<Run> find_best_loop(const GroundedTake& take) {
    BestLoop best(take);
    const bool mostly_stands = std::ranges::count(take.standing, 1) > take.body.frame_count() * 2 / 3;
    if (!mostly_stands) {
        consider_strides(take, best);
    }
    if (best.is_poor()) {
        consider_standing(take, best);
    }
    return best.frames();
}

void close_loop(Motion& motion) {
    for (int joint = 0; joint < motion.poses.joint_count; ++joint) {
        close_joint(motion.poses, joint);
    }
    std::vector<Placement> steps = steps_of(motion.root);
    const Placement gap{steps.front().position - steps.back().position,
                        steps.front().heading - steps.back().heading};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(steps.size()) - 0.5F;
        steps[index].position += gap.position * share;
        steps[index].heading += gap.heading * share;
    }
    motion.root = track_of(steps);
    motion.contacts.back() = motion.contacts.front();
    motion.loops = true;
}

}  // namespace throng::clips
