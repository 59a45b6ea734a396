#include "engine/workspace/simulation.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <thread>

#include "engine/crowd/physics/push.h"
#include "engine/physics/bullet_physics.h"
#include "engine/workspace/recorded_run.h"
#include "engine/workspace/run_devices.h"
#include "engine/workspace/take_snapshot.h"
#include "engine/workspace/thread_pool.h"
#include "engine/workspace/trace_stream.h"

namespace throng {
namespace {

using Clock = std::chrono::steady_clock;

/// A crowd too large for real time runs slowly, and does not race to catch up afterwards.
constexpr auto kMostDebt = std::chrono::milliseconds(250);
constexpr float kTimingResponse = 0.05F;

float milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<float, std::milli>(Clock::now() - start).count();
}

template <typename Number>
void smooth(Number& shown, Number latest) {
    shown = shown == 0 ? latest : shown + (latest - shown) * kTimingResponse;
}

}  // namespace

class Simulation::Thread {
public:
    using Command = std::function<void(Thread&)>;

    Thread() : thread_([this] { run(); }) {}

    ~Thread() {
        send([](Thread& self) { self.stopping_ = true; });
        thread_.join();
    }

    void send(Command command) {
        {
            const std::lock_guard lock(mutex_);
            commands_.push_back(std::move(command));
        }
        wake_.notify_one();
    }

    std::shared_ptr<const Snapshot> latest() const {
        const std::lock_guard lock(mutex_);
        return latest_;
    }

    void set_bundle(std::shared_ptr<const Bundle> bundle) {
        if (run_) {
            catch_up_with_seek();
            run_->swap(std::move(bundle));
        } else {
            run_.emplace(
                Runtime(std::move(bundle), native_search_device(), {.physics = {make_bullet_world}}));
        }
        report_ = {};
        needs_poses_ = true;
    }

    RunDevices& devices() { return devices_; }

    void restart() {
        if (run_) {
            run_->restart();
            report_ = {};
            needs_poses_ = true;
        }
    }

    void step() {
        playing_ = false;
        ++steps_;
    }

    void set_playing(bool playing) { playing_ = playing; }
    void set_speed(float speed) { speed_ = std::clamp(speed, 0.01F, 16.0F); }

    void select(int agent) {
        selected_ = agent;
        report_ = {};
    }

    void seek(std::int64_t tick) {
        playing_ = false;
        sought_ = tick;
    }

    void set_breakpoints(std::vector<Id> nodes) { breakpoints_ = std::move(nodes); }
    void set_stream(std::shared_ptr<TraceStream> stream) { stream_ = std::move(stream); }
    void watch(Id node) { watched_ = node; }

    /// Runs `change(crowd)` between ticks, if there is a crowd by then.
    template <typename Change>
    void send_to_crowd(const Change& change) {
        send([change](Thread& self) {
            if (self.run_) {
                self.catch_up_with_seek();
                self.run_->change(change);
            }
        });
    }

private:
    void run() {
        Clock::time_point due = Clock::now();
        while (!stopping_) {
            std::unique_lock lock(mutex_);
            const auto has_commands = [this] { return !commands_.empty(); };
            if (playing_ && run_) {
                wake_.wait_until(lock, due, has_commands);
            } else {
                wake_.wait(lock, has_commands);
                due = Clock::now();
            }
            const std::deque<Command> commands = std::exchange(commands_, {});
            lock.unlock();
            for (const Command& command : commands) {
                command(*this);
            }
            catch_up_with_seek();
            if (!run_) {
                steps_ = 0;
                continue;
            }
            devices_.serve(*run_);
            int ticks = std::exchange(steps_, 0);
            if (playing_ && Clock::now() >= due) {
                const std::chrono::duration<float> period(kTickSeconds / speed_);
                due = std::max(due, Clock::now() - kMostDebt) +
                      std::chrono::duration_cast<Clock::duration>(period);
                ++ticks;
            }
            // New agents have no pose until they have had a tick.
            for (ticks = std::max(ticks, std::exchange(needs_poses_, false) ? 1 : 0); ticks > 0; --ticks) {
                tick(*run_);
            }
            publish(*run_);
        }
    }

    /// Of the many seeks of a drag, only the last is worth its ticks.
    void catch_up_with_seek() {
        if (const std::optional<std::int64_t> tick = std::exchange(sought_, std::nullopt); tick && run_) {
            run_->seek(*tick, pool_);
            report_ = {};
            hit_ = {};
        }
    }

    void tick(RecordedRun& run) {
        const Clock::time_point start = Clock::now();
        run.hand_over_poses(devices_.drawer().handover(stream_ != nullptr));
        run.tick(pool_);
        smooth(tick_ms_, milliseconds_since(start));
        for (std::size_t phase = 0; phase < tick_times_.seconds.size(); ++phase) {
            smooth(tick_times_.seconds[phase], run.crowd().tick_times().seconds[phase]);
        }
        if (stream_) {
            stream_->send(run.crowd());
        }
        stop_at_breakpoint(run.crowd());
    }

    void stop_at_breakpoint(const Crowd& crowd) {
        hit_ = {};
        const bool any_agent = !crowd.is_present(selected_);
        for (const Id node : breakpoints_) {
            for (int agent = 0; agent < crowd.agents().size(); ++agent) {
                if ((any_agent || agent == selected_) && crowd.has_entered(agent, node)) {
                    select(agent);
                    hit_ = node;
                    playing_ = false;
                    return;
                }
            }
        }
    }

    DrawnPoses draw(RecordedRun& run) {
        const Clock::time_point start = Clock::now();
        DrawnPoses poses;
        devices_.drawer().draw(run.crowd(), poses);
        smooth(device_pose_ms_, milliseconds_since(start));
        device_pose_ms_ = devices_.drawer().has_device() ? device_pose_ms_ : 0;
        if (poses.joints.empty() && !run.crowd().has_whole_poses()) {
            tick(run);  // The upper bodies were left to a device that has since gone.
        }
        return poses;
    }

    void publish(RecordedRun& run) {
        DrawnPoses poses = draw(run);
        const Crowd& crowd = run.crowd();
        std::shared_ptr<Snapshot> snapshot =
            take_snapshot(crowd, run.bundle(), selected_, report_, watched_, std::move(poses));
        snapshot->earliest_tick = run.earliest();
        snapshot->latest_tick = run.latest();
        snapshot->jumps = run.jumps_of(selected_);
        snapshot->breakpoint = hit_;
        snapshot->tick_ms = tick_ms_;
        snapshot->tick_times = tick_times_;
        snapshot->device_pose_ms = device_pose_ms_;
        devices_.describe(crowd, *snapshot);

        std::shared_ptr<const Snapshot> published = std::move(snapshot);
        const std::lock_guard lock(mutex_);
        latest_.swap(published);
    }

    mutable std::mutex
        mutex_;  ///< Guards the commands and the latest snapshot; the rest is the thread's own.
    std::condition_variable wake_;
    std::deque<Command> commands_;
    std::shared_ptr<const Snapshot> latest_;

    ThreadPool pool_;
    std::optional<RecordedRun> run_;
    MatchReport report_;
    int selected_ = -1;
    Id watched_;
    std::vector<Id> breakpoints_;
    Id hit_;  ///< The breakpoint at which the last tick stopped.
    std::optional<std::int64_t> sought_;
    std::shared_ptr<TraceStream> stream_;
    int steps_ = 0;
    float speed_ = 1;
    float tick_ms_ = 0;
    TickTimes tick_times_;
    float device_pose_ms_ = 0;
    bool needs_poses_ = false;
    bool playing_ = true;
    bool stopping_ = false;
    RunDevices devices_{
        [this](std::function<void()> act) { send([act = std::move(act)](Thread&) { act(); }); }};
    std::thread thread_;
};

Simulation::Simulation() : thread_(std::make_unique<Thread>()) {}

Simulation::~Simulation() = default;

void Simulation::set_bundle(std::shared_ptr<const Bundle> bundle) {
    thread_->send([bundle = std::move(bundle)](Thread& thread) { thread.set_bundle(bundle); });
}

void Simulation::set_device(DeviceChoice choice) {
    thread_->send([choice](Thread& thread) { thread.devices().choose_for_search(choice); });
}

void Simulation::set_pose_device(DeviceChoice choice) {
    thread_->send([choice](Thread& thread) { thread.devices().choose_for_poses(choice); });
}

void Simulation::set_playing(bool playing) {
    thread_->send([playing](Thread& thread) { thread.set_playing(playing); });
}

void Simulation::set_speed(float speed) {
    thread_->send([speed](Thread& thread) { thread.set_speed(speed); });
}

void Simulation::step() {
    thread_->send(&Thread::step);
}

void Simulation::restart() {
    thread_->send(&Thread::restart);
}

void Simulation::select(int agent) {
    thread_->send([agent](Thread& thread) { thread.select(agent); });
}

void Simulation::seek(std::int64_t tick) {
    thread_->send([tick](Thread& thread) { thread.seek(tick); });
}

void Simulation::set_breakpoints(std::vector<Id> nodes) {
    thread_->send([nodes = std::move(nodes)](Thread& thread) { thread.set_breakpoints(nodes); });
}

void Simulation::set_stream(std::shared_ptr<TraceStream> stream) {
    thread_->send([stream = std::move(stream)](Thread& thread) { thread.set_stream(stream); });
}

void Simulation::watch(Id node) {
    thread_->send([node](Thread& thread) { thread.watch(node); });
}

void Simulation::drive(int agent, std::optional<Drive> drive) {
    thread_->send_to_crowd([=](Crowd& crowd) { crowd.drive(agent, drive); });
}

void Simulation::set_parameter(int agent, Id parameter, const Numbers& value) {
    thread_->send_to_crowd([=](Crowd& crowd) { crowd.set_parameter(agent, parameter, value); });
}

void Simulation::push(const Push& push) {
    thread_->send_to_crowd([push](Crowd& crowd) { crowd.push(push); });
}

std::shared_ptr<const Snapshot> Simulation::latest() const {
    return thread_->latest();
}

}  // namespace throng
