#include "ui/window/crowd_controls.h"

#include "engine/compute/devices.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kFirstOpenCl = 2;

DeviceChoice device_choice_at(int index) {
    using Kind = DeviceChoice::Kind;
    return index >= kFirstOpenCl ? DeviceChoice{Kind::opencl, index - kFirstOpenCl}
                                 : DeviceChoice{index == 0 ? Kind::automatic : Kind::native};
}

}  // namespace

void CrowdControls::attach() {
    // Loading OpenCL drivers can take a second.
    background_.run(list_opencl_devices, [this](const std::vector<OpenClDeviceInfo>& found) {
        for (const OpenClDeviceInfo& info : found) {
            devices_.push_back(tr("OpenCL: %1").arg(to_text(info.name)));
        }
        Q_EMIT devicesChanged();
        if (!found.empty() && !device_chosen_) {
            set_device(kFirstOpenCl);
        }
    });
}

void CrowdControls::refresh() {
    settings_ = project().crowd;
    Q_EMIT changed();
}

void CrowdControls::set_playing(bool playing) {
    playing_ = playing;
    studio()->workspace().simulation().set_playing(playing);
    Q_EMIT changed();
}

void CrowdControls::set_speed(qreal speed) {
    speed_ = speed;
    studio()->workspace().simulation().set_speed(static_cast<float>(speed));
    Q_EMIT changed();
}

void CrowdControls::step() {
    set_playing(false);
    studio()->workspace().simulation().step();
}

void CrowdControls::restart() {
    studio()->workspace().simulation().restart();
}

void CrowdControls::setAgents(int agents) {
    studio()->edit(
        tr("Change agent count"),
        [&](Project& edited) { edited.crowd.agents = std::clamp(agents, 1, kMaxAgents); }, "agents");
}

void CrowdControls::set_scenario(int scenario) {
    studio()->edit(tr("Change scenario"),
                   [&](Project& edited) { edited.crowd.scenario = static_cast<Scenario>(scenario); });
}

void CrowdControls::set_seed(qreal seed) {
    studio()->edit(tr("Change seed"),
                   [&](Project& edited) { edited.crowd.seed = static_cast<std::uint64_t>(seed); });
}

void CrowdControls::set_device(int device) {
    device_ = device;
    device_chosen_ = true;
    studio()->workspace().simulation().set_device(device_choice_at(device));
    Q_EMIT changed();
}

void CrowdControls::set_pose_device(int device) {
    pose_device_ = device;
    studio()->workspace().simulation().set_pose_device(device_choice_at(device));
    Q_EMIT changed();
}

}  // namespace throng
