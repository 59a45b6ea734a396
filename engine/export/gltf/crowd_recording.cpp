#include "engine/export/gltf/crowd_recording.h"

#include <fmt/format.h>

#include <utility>

#include "engine/crowd/scene/scene_report.h"
#include "engine/physics/bullet_physics.h"
#include "engine/runtime/runtime.h"

namespace throng {
namespace {

constexpr float kRecordingShare = 0.85F;  ///< Of the export's time.

struct RowPose {
    int serial = -1;  ///< -1 for a row with no agent.
    Transform root;
    Pose local;
};

class CrowdRecorder {
public:
    explicit CrowdRecorder(const Crowd& crowd) : crowd_(crowd) {}

    void read_tick(const Parallel& parallel) {
        std::swap(now_, before_);
        now_.resize(crowd_.agents().size());
        before_.resize(now_.size());
        parallel.for_each(crowd_.agents().size(), 16, [this](int row) { read_row(row); });
        const std::shared_ptr<const SceneReport> scene = crowd_.scene_report();
        props_before_ = std::exchange(props_now_, scene ? scene->props : std::vector<PropPlace>());
        props_before_ = props_before_.empty() ? props_now_ : props_before_;
    }

    /// `share` runs from the tick before the last one read, at 0, to the last, at 1.
    void add_key(float share) {
        for (int row = 0; row < std::ssize(now_); ++row) {
            if (const RowPose& now = now_[row]; now.serial >= 0) {
                const RowPose& before = before_[row].serial == now.serial ? before_[row] : now;
                AgentRecording& agent = recording_of(row);
                agent.root.push_back(mix(before.root, now.root, share));
                for (std::size_t joint = 0; joint < now.local.size(); ++joint) {
                    agent.poses.keys.push_back(mix(before.local[joint], now.local[joint], share));
                }
                bytes_ += (now.local.size() + 1) * sizeof(Transform);
            }
        }
        recording_.props.resize(props_now_.size());
        for (std::size_t prop = 0; prop < props_now_.size(); ++prop) {
            const PropPlace& before = props_before_[prop];
            const PropPlace& now = props_now_[prop];
            recording_.props[prop].push_back({mix(before.position, now.position, share),
                                              mix(before.rotation, now.rotation, share),
                                              mix(before.size, now.size, share)});
        }
        bytes_ += props_now_.size() * sizeof(PropPlace);
        ++recording_.keys;
    }

    /// If the keys to come are like those so far.
    double bytes_for(int keys) const { return static_cast<double>(bytes_) / recording_.keys * keys; }
    CrowdRecording& recording() { return recording_; }

private:
    void read_row(int row) {
        RowPose& pose = now_[row];
        const Agents& agents = crowd_.agents();
        pose.serial = crowd_.is_present(row) ? agents.serial[row] : -1;
        if (pose.serial >= 0) {
            pose.root = {yaw(agents.placement[row].heading), agents.position(row)};
            pose.local.resize(crowd_.pose(row).size());
            model_to_local(crowd_.cast().members[crowd_.member_of(row)].character.rig.skeleton,
                           crowd_.pose(row), pose.local);
            for (Transform& joint : pose.local) {
                joint.position = joint.position / agents.situation[row].scale;
            }
        }
    }

    AgentRecording& recording_of(int row) {
        const auto [known, is_new] = by_serial_.try_emplace(now_[row].serial, recording_.agents.size());
        if (is_new) {
            recording_.agents.push_back({.serial = now_[row].serial,
                                         .member = crowd_.member_of(row),
                                         .scale = crowd_.agents().situation[row].scale,
                                         .first_key = recording_.keys,
                                         .poses = {.joint_count = static_cast<int>(now_[row].local.size())}});
            recording_.varies_build = recording_.varies_build || crowd_.agents().build[row] != 1;
        }
        return recording_.agents[known->second];
    }

    const Crowd& crowd_;
    std::vector<RowPose> now_;
    std::vector<RowPose> before_;
    std::vector<PropPlace> props_now_;
    std::vector<PropPlace> props_before_;
    std::map<int, std::size_t> by_serial_;
    CrowdRecording recording_;
    std::size_t bytes_ = 0;
};

}  // namespace

Result<CrowdRecording> record_crowd(const ExportJob& job) {
    const int fps = job.options.crowd_fps;
    const int keys =
        std::max(static_cast<int>(std::lround(job.options.crowd_seconds * static_cast<float>(fps))), 1) + 1;
    CrowdOptions options;
    options.physics.make_world = make_bullet_world;
    Runtime runtime(job.bundle, native_search_device(), options);
    CrowdRecorder recorder(runtime.crowd());
    for (int key = 0; key < keys && !job.cancellation.requested(); ++key) {
        const int tick = std::max((key * kTickHz + fps - 1) / fps, 1);
        while (runtime.crowd().ticks() < tick) {
            runtime.tick(job.parallel);
            if (runtime.crowd().ticks() + 1 >= tick) {
                recorder.read_tick(job.parallel);
            }
        }
        recorder.add_key(1 - static_cast<float>(tick * fps - key * kTickHz) / static_cast<float>(fps));
        if (const double bytes = recorder.bytes_for(keys); bytes > kMostRecordingBytes) {
            return fail(fmt::format("This crowd would take about {:.1f} GiB, and the limit is {} GiB.",
                                    bytes / (1 << 30), kMostRecordingBytes >> 30),
                        "Bake fewer seconds, fewer agents or fewer keys a second.");
        }
        job.progress(kRecordingShare * static_cast<float>(key) / static_cast<float>(keys));
    }
    return std::move(recorder.recording());
}

}  // namespace throng
