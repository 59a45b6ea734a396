#include "engine/compute/poses/opencl_poses.h"

#include <chrono>
#include <optional>
#include <utility>

#include "engine/animation/style/style_tables.h"
#include "engine/compute/command_list.h"
#include "engine/compute/poses/order_writer.h"
#include "engine/compute/poses/pose_device.h"

namespace throng {

// The build makes this from kernels/poses.
std::string_view pose_kernels_source();

namespace opencl {
namespace {

/// A standard rig's upper body fills the lanes, and four agents fill a GPU's wavefront.
constexpr int kJointLanes = 16;
constexpr int kGroupAgents = 4;
constexpr std::size_t kJointBytes = 2 * sizeof(Float4);
constexpr std::array kKernelNames{"sample_poses", "inertialise", "forward_kinematics", "retarget",
                                  "skin_poses"};

std::string pose_build_options() {
    return build_options({{"JOINT_LANES", kJointLanes},
                          {"GROUP_AGENTS", kGroupAgents},
                          {"STACK_DEPTH", kPoseStackDepth},
                          {"UPPER_ROLES", kUpperRoles},
                          {"UPPER_CHEST", index_of(Role::upper_chest)},
                          {"LEFT_UPPER_ARM", index_of(Role::left_upper_arm)},
                          {"RIGHT_UPPER_ARM", index_of(Role::right_upper_arm)}});
}

template <typename Value>
std::span<const std::byte> bytes_of(const std::vector<Value>& values) {
    return std::as_bytes(std::span(values));
}

/// Times each stage of a draw, if it has somewhere to put the times.
class StageClock {
public:
    StageClock(CommandList& commands, DrawSeconds* seconds) : commands_(commands), seconds_(seconds) {}

    void end(DrawStage stage) {
        if (seconds_ != nullptr) {
            commands_.finish();
            const auto start = std::exchange(start_, std::chrono::steady_clock::now());
            (*seconds_)[static_cast<std::size_t>(stage)] =
                std::chrono::duration<double>(start_ - start).count();
        }
    }

private:
    CommandList& commands_;
    DrawSeconds* seconds_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

class OpenClPoses final : public PoseDevice {
public:
    explicit OpenClPoses(BuiltProgram program) : program_(std::move(program)) {}

    Result<> prepare() {
        cl_int status = CL_SUCCESS;
        queue_.reset(clCreateCommandQueue(program_.context.get(), program_.device.id, 0, &status));
        for (std::size_t index = 0; status == CL_SUCCESS && index < kernels_.size(); ++index) {
            kernels_[index].reset(clCreateKernel(program_.program.get(), kKernelNames[index], &status));
        }
        if (status != CL_SUCCESS) {
            return failure("set up the poses on " + name(), status);
        }
        // Drivers finish building in the first dispatch, which should not fall in a tick.
        const BodyTables tables{.bodies = {Body()}};
        PoseOrders orders{.orders = {Order()}};
        DrawnPoses none;
        CommandList commands(program_.context.get(), queue_.get());
        StageClock clock(commands, nullptr);
        return carry_out(&tables, orders, none, commands, clock);
    }

    std::string name() const override { return program_.device.info.name; }

    Result<> draw(const Crowd& crowd, DrawnPoses& poses, DrawSeconds* seconds) override {
        CommandList commands(program_.context.get(), queue_.get());
        StageClock clock(commands, seconds);
        const bool is_new = !writer_ || !writer_->serves(crowd);
        if (is_new) {
            writer_.emplace(crowd);
        }
        PoseOrders& orders = writer_->write(crowd);
        clock.end(DrawStage::orders);
        Result<> done = carry_out(is_new ? &writer_->tables() : nullptr, orders, poses, commands, clock);
        if (!done) {
            writer_.reset();  // Nothing is known of what the device holds.
        }
        return done;
    }

private:
    Result<> carry_out(const BodyTables* new_tables, PoseOrders& orders, DrawnPoses& poses,
                       CommandList& commands, StageClock& clock) {
        orders.orders.resize((orders.orders.size() / kGroupAgents + 1) * kGroupAgents);
        if (new_tables != nullptr) {
            commands.write(bodies_, bytes_of(new_tables->bodies));
            commands.write(bones_, bytes_of(new_tables->bones));
            commands.write(joints_, bytes_of(new_tables->joints));
        }
        upload(orders, commands);
        clock.end(DrawStage::upload);

        const auto run = [&](DrawStage stage, std::initializer_list<const DeviceArray*> arguments) {
            const auto kernel =
                static_cast<std::size_t>(stage) - static_cast<std::size_t>(DrawStage::sampling);
            commands.run(kernels_[kernel].get(), arguments, {kJointLanes, orders.orders.size()},
                         {kJointLanes, kGroupAgents});
            clock.end(stage);
        };
        run(DrawStage::sampling, {&orders_, &bodies_, &bones_, &steps_, &parts_, &keys_, &given_, &locals_});
        run(DrawStage::inertialisation, {&orders_, &bodies_, &new_offsets_, &offsets_, &locals_});
        run(DrawStage::kinematics, {&orders_, &bodies_, &bones_, &locals_, &models_});
        run(DrawStage::retargeting, {&orders_, &bodies_, &joints_, &models_, &retargeted_});
        run(DrawStage::skinning,
            {&orders_, &bodies_, &joints_, &given_, &models_, &retargeted_, &drawn_, &skin_});

        poses.joints.resize(orders.joints);
        poses.skin.resize(orders.joints);
        commands.read(drawn_, std::as_writable_bytes(std::span(poses.joints)));
        commands.read(skin_, std::as_writable_bytes(std::span(poses.skin)));
        clock.end(DrawStage::download);
        if (const cl_int status = commands.finish(); status != CL_SUCCESS) {
            return failure("make the poses on " + name(), status);
        }
        return {};
    }

    void upload(const PoseOrders& orders, CommandList& commands) {
        commands.write(keys_, bytes_of(orders.new_keys), orders.kept_keys * sizeof(Float4));
        commands.write(orders_, bytes_of(orders.orders));
        commands.write(steps_, bytes_of(orders.steps));
        commands.write(parts_, bytes_of(orders.parts));
        commands.write(given_, bytes_of(orders.given));
        commands.write(new_offsets_, bytes_of(orders.new_offsets));
        commands.reserve(offsets_, orders.bones * sizeof(BoneOffset));
        commands.reserve(locals_, orders.bones * kJointBytes);
        commands.reserve(models_, orders.bones * kJointBytes);
        commands.reserve(retargeted_, orders.joints * kJointBytes);
        commands.reserve(drawn_, orders.joints * sizeof(Transform));
        commands.reserve(skin_, orders.joints * sizeof(Transform));
    }

    BuiltProgram program_;
    Queue queue_;
    std::array<Kernel, kKernelNames.size()> kernels_;
    std::optional<OrderWriter> writer_;
    DeviceArray bodies_, bones_, joints_, keys_, offsets_;      // These last from tick to tick,
    DeviceArray orders_, steps_, parts_, given_, new_offsets_;  // these come from the host on each,
    DeviceArray locals_, models_, retargeted_, drawn_, skin_;   // and these from the kernels.
};

}  // namespace

Hash pose_kernels_hash() {
    return Hash().add_text(pose_kernels_source()).add_text(pose_build_options());
}

}  // namespace opencl

Result<std::shared_ptr<PoseDevice>> open_pose_device(int index) {
    Result<opencl::BuiltProgram> program = opencl::device_numbered(index).and_then([](const auto& device) {
        return opencl::build_program(device, pose_kernels_source(), opencl::pose_build_options());
    });
    if (!program) {
        return fail(program.error());
    }
    auto device = std::make_shared<opencl::OpenClPoses>(std::move(*program));
    if (const Result<> ready = device->prepare(); !ready) {
        return fail(ready.error());
    }
    return device;
}

}  // namespace throng
