#include "engine/animation/ik/ik_solver.h"

#include <Eigen/Cholesky>

#include "engine/core/random.h"

namespace throng {
namespace {

constexpr int kMostRows = 3 * kMostIkEffectors;
constexpr int kMostColumns = 3 * kMostIkLinks;
// Their sizes are bounded, so they live on the stack.
using IkMatrix =
    Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::DontAlign, kMostRows, kMostColumns>;
using IkSquare = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::DontAlign, kMostRows, kMostRows>;
using IkVector = Eigen::Matrix<float, Eigen::Dynamic, 1, Eigen::DontAlign, kMostColumns, 1>;

constexpr float kLeastDamping = 1e-5F;  ///< Square metres.
constexpr float kDampingForMiss =
    0.5F;  ///< Of the squared miss, which keeps far targets from flinging a limb.
constexpr float kMostBoost = 1e4F;
constexpr int kLimitRounds = 3;
constexpr int kSolveSteps = 60;
constexpr int kSolveAttempts = 12;
constexpr std::array kIkAxes{kLeft, kUp, kForward};

/// The axis and rate at which a link turns in its socket, for a change of its angles.
Vec3 turn_rate(Vec3 angles, Vec3 bone, Vec3 change) {
    const Vec3 swing = angles - bone * dot(angles, bone);
    const Vec3 swing_change = change - bone * dot(change, bone);
    const float size = length(swing);
    // The derivative of the exponential map, by its series near no swing.
    const float first = size < 0.02F ? 0.5F : (1 - std::cos(size)) / square(size);
    const float second = size < 0.02F ? 1.0F / 6 : (size - std::sin(size)) / (size * square(size));
    const Vec3 across = cross(swing, swing_change);
    return swing_change + across * first + cross(swing, across) * second +
           from_rotation_vector(swing) * bone * dot(change, bone);
}

/// Fills in how far each effector is from its target, and returns the length of that.
float measure_miss(const IkChain& chain, const IkPosture& posture, const IkFrames& frames,
                   const IkTargets& targets, IkVector& miss) {
    miss.setZero(3 * std::ssize(chain.effectors()));
    float sum = 0;
    for (int effector = 0; effector < std::ssize(chain.effectors()); ++effector) {
        if (chain.effectors()[effector].link >= 0) {
            const Vec3 gap = targets[effector] - chain.tip(posture, frames, effector);
            for (int axis = 0; axis < 3; ++axis) {
                miss[3 * effector + axis] = dot(gap, kIkAxes[axis]);
            }
            sum += dot(gap, gap);
        }
    }
    return std::sqrt(sum);
}

/// One damped step. An angle that would pass a limit stops at it, and the others make up for it.
IkAngles damped_step(const IkChain& chain, const IkPosture& posture, const IkJacobian& jacobian,
                     IkAngles angles, IkVector miss, float damping) {
    const int columns = 3 * static_cast<int>(chain.links().size());
    IkMatrix matrix(miss.size(), columns);
    IkVector ease(columns);
    for (int column = 0; column < columns; ++column) {
        const Vec3 range = posture.high[column / 3] - posture.low[column / 3];
        ease[column] = dot(range, kIkAxes[column % 3]) > 0 ? chain.links()[column / 3].mobility : 0;
        for (int row = 0; row < miss.size(); ++row) {
            matrix(row, column) = dot(jacobian[row / 3][column], kIkAxes[row % 3]);
        }
    }
    IkVector change(columns);
    bool stopped = true;
    for (int round = 0; stopped && round < kLimitRounds; ++round) {
        const IkMatrix eased = matrix * ease.asDiagonal();
        IkSquare normal = eased.lazyProduct(matrix.transpose());
        normal.diagonal().array() += damping;
        const IkVector pull = normal.ldlt().solve(miss);
        change = eased.transpose().lazyProduct(pull);
        stopped = false;
        for (int column = 0; column < columns; ++column) {
            const int link = column / 3;
            const Vec3 axis = kIkAxes[column % 3];
            const float allowed = std::clamp(change[column], dot(posture.low[link] - angles[link], axis),
                                             dot(posture.high[link] - angles[link], axis));
            if (allowed != change[column]) {
                angles[link] += axis * allowed;
                miss -= matrix.col(column) * allowed;
                ease[column] = change[column] = 0;
                stopped = true;
            }
        }
    }
    for (int column = 0; column < columns; ++column) {
        const int link = column / 3;
        angles[link] = clamp_each(angles[link] + kIkAxes[column % 3] * change[column], posture.low[link],
                                  posture.high[link]);
    }
    return angles;
}

}  // namespace

IkJacobian ik_jacobian(const IkChain& chain, const IkPosture& posture, const IkAngles& angles,
                       const IkFrames& frames) {
    IkJacobian jacobian{};
    for (int effector = 0; effector < std::ssize(chain.effectors()); ++effector) {
        for (int index = chain.effectors()[effector].link; index >= 0; index = chain.links()[index].parent) {
            const IkChain::Link& link = chain.links()[index];
            const Quat socket =
                (link.parent < 0 ? Quat{} : frames[link.parent].rotation) * posture.sockets[index].rotation;
            const Vec3 lever = chain.tip(posture, frames, effector) - frames[index].position;
            for (int axis = 0; axis < 3; ++axis) {
                jacobian[effector][3 * index + axis] =
                    cross(socket * turn_rate(angles[index], link.bone, kIkAxes[axis]), lever);
            }
        }
    }
    return jacobian;
}

float refine_ik(const IkChain& chain, const IkPosture& posture, const IkTargets& targets, IkAngles& angles,
                int most_steps) {
    for (std::size_t link = 0; link < chain.links().size(); ++link) {
        angles[link] = clamp_each(angles[link], posture.low[link], posture.high[link]);
    }
    IkFrames frames;
    chain.place(posture, angles, frames);
    IkVector miss;
    float miss_m = measure_miss(chain, posture, frames, targets, miss);
    float boost = 1;
    for (int step = 0; step < most_steps && miss_m > kIkTolerance && boost < kMostBoost; ++step) {
        const IkAngles tried =
            damped_step(chain, posture, ik_jacobian(chain, posture, angles, frames), angles, miss,
                        boost * (kLeastDamping + kDampingForMiss * square(miss_m)));
        IkFrames tried_frames;
        chain.place(posture, tried, tried_frames);
        IkVector tried_miss;
        if (const float tried_m = measure_miss(chain, posture, tried_frames, targets, tried_miss);
            tried_m < miss_m) {
            angles = tried;
            frames = tried_frames;
            miss = tried_miss;
            miss_m = tried_m;
            boost = std::max(boost / 3, 1.0F);
        } else {
            boost *= 8;
        }
    }
    return miss_m;
}

IkAngles ik_guess(const IkChain& chain, const IkPosture& posture, int attempt) {
    Random random(static_cast<std::uint64_t>(attempt));
    IkAngles angles = posture.angles;
    for (std::size_t link = 0; link < chain.links().size(); ++link) {
        const auto within = [&](float low, float high) {
            return attempt == 0 ? (low + high) / 2 : random.uniform(low, high);
        };
        const Vec3 low = posture.low[link];
        const Vec3 high = posture.high[link];
        const Vec3 drawn{within(low.x, high.x), within(low.y, high.y), within(low.z, high.z)};
        angles[link] =
            mix(angles[link], drawn,
                chain.links()[link].mobility * saturate(0.5F + 0.15F * static_cast<float>(attempt)));
    }
    return angles;
}

IkSolution solve_ik(const IkChain& chain, const IkPosture& posture, const IkTargets& targets) {
    IkSolution best{posture.angles};
    best.miss_m = refine_ik(chain, posture, targets, best.angles, kSolveSteps);
    for (int attempt = 0; attempt < kSolveAttempts && best.miss_m > kIkTolerance; ++attempt) {
        IkSolution other{ik_guess(chain, posture, attempt)};
        other.miss_m = refine_ik(chain, posture, targets, other.angles, kSolveSteps);
        // Out of reach, a guess must gain clearly, or the answer would flit between equals.
        best = other.miss_m < 0.9F * best.miss_m ? other : best;
    }
    return best;
}

}  // namespace throng
