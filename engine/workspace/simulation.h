#pragma once

#include <memory>

#include "engine/crowd/agents.h"
#include "engine/workspace/device_choice.h"
#include "engine/workspace/snapshot.h"

namespace throng {

struct Push;
class TraceStream;

/// The thread that ticks the crowd at 60 Hz. Calls return at once and take effect between ticks, and
/// nothing that a reader does can hold the thread up.
class Simulation {
public:
    Simulation();
    ~Simulation();

    /// Agents carry on from where they are, unless the scenario or the seed changed.
    void set_bundle(std::shared_ptr<const Bundle> bundle);
    /// For the search, and for the drawn poses. Both are automatic at first.
    void set_device(DeviceChoice choice);
    void set_pose_device(DeviceChoice choice);
    void set_playing(bool playing);
    /// Simulated seconds for each real one.
    void set_speed(float speed);
    /// Pauses, and runs one tick.
    void step();
    void restart();
    /// -1 for none.
    void select(int agent);

    /// Pauses, and shows a tick of the snapshot's span. Playing then replays the run up to the span's end.
    /// An edit, a drive or a parameter goes on from the tick that shows, and drops the later ones.
    void seek(std::int64_t tick);
    /// Pauses when the selected agent begins one of these behaviour nodes. With none selected, any agent
    /// does, and becomes the selected one.
    void set_breakpoints(std::vector<Id> nodes);
    /// Null for none.
    void set_stream(std::shared_ptr<TraceStream> stream);

    /// Asks for a node's probes in the snapshots.
    void watch(Id node);
    /// Takes an agent out of its scenario, or with no drive gives it back.
    void drive(int agent, std::optional<Drive> drive);
    /// For one agent, or with -1 for all. It is no edit, and is lost on a restart.
    void set_parameter(int agent, Id parameter, const Numbers& value);
    void push(const Push& push);

    /// Null until the first bundle runs.
    std::shared_ptr<const Snapshot> latest() const;

private:
    class Thread;
    std::unique_ptr<Thread> thread_;
};

}  // namespace throng
