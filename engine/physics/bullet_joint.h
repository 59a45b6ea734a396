// Our joint's rows in Bullet's solver.
#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include "engine/physics/joint_rows.h"

namespace throng {

class BulletJoint final : public btTypedConstraint {
public:
    BulletJoint(btRigidBody& body, btRigidBody& base, const JointSettings& settings, float step_seconds);

    const JointSettings& settings() const { return settings_; }
    void change(const JointSettings& settings) { settings_ = settings; }
    /// Whether the last step's load was more than it can bear.
    bool is_overloaded() const { return overloaded_; }
    void project();

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*name*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*name*/, int /*axis*/) const override { return 0; }

private:
    friend class JointSolver;

    void keep_impulses(const btSolverConstraint* solved);

    JointSettings settings_;
    float step_seconds_;
    JointRows rows_;
    std::array<float, kJointSlots> impulses_{};  ///< Of the last step, by slot.
    bool overloaded_ = false;
};

/// Bullet's solver, for a world whose joints are all BulletJoints. Its own soft rows diverge when they are
/// softer than the body is light, and it starts each step's joints from nothing; this mends both.
class JointSolver final : public btSequentialImpulseConstraintSolver {
protected:
    void convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) override;
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override;

private:
    void start_from(float impulse, btSolverConstraint& row);
    void solve_alone(int first_row, int count);
};

}  // namespace throng
