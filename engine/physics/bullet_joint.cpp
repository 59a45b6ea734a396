#include "engine/physics/bullet_joint.h"

#include "engine/physics/bullet_math.h"

namespace throng {
namespace {

constexpr float kImpulseKept = 0.95F;  ///< All of it would let an overloaded chain ring.

void write_row_part(btScalar* to, Vec3 value) {
    to[0] = value.x;
    to[1] = value.y;
    to[2] = value.z;
}

}  // namespace

BulletJoint::BulletJoint(btRigidBody& body, btRigidBody& base, const JointSettings& settings,
                         float step_seconds)
    : btTypedConstraint(D6_CONSTRAINT_TYPE, body, base), settings_(settings), step_seconds_(step_seconds) {}

void BulletJoint::getInfo1(btConstraintInfo1* info) {
    make_joint_rows(settings_, state_of(m_rbA), state_of(m_rbB), step_seconds_, rows_);
    info->m_numConstraintRows = rows_.count;
    info->nub = 0;
}

void BulletJoint::getInfo2(btConstraintInfo2* info) {
    std::ptrdiff_t at = 0;
    for (const JointRow& row : rows_.all()) {
        const Vec3 along = row.turns ? Vec3{} : row.axis;
        write_row_part(info->m_J1linearAxis + at, along);
        write_row_part(info->m_J2linearAxis + at, -along);
        write_row_part(info->m_J1angularAxis + at, row.turns ? row.axis : cross(rows_.body_arm, along));
        write_row_part(info->m_J2angularAxis + at, -(row.turns ? row.axis : cross(rows_.base_arm, along)));
        info->m_constraintError[at] = row.target;
        info->m_lowerLimit[at] = row.least;
        info->m_upperLimit[at] = row.most;
        at += info->rowskip;
    }
}

void BulletJoint::keep_impulses(const btSolverConstraint* solved) {
    impulses_.fill(0);
    Vec3 impulse;
    Vec3 angular_impulse;
    for (const JointRow& row : rows_.all()) {
        const float size = solved++->m_appliedImpulse;
        (row.turns ? angular_impulse : impulse) += row.axis * size;
        if (row.slot >= 0) {
            impulses_[row.slot] = size;
        }
    }
    // A row stops at the bound itself, so reaching it must count.
    const auto reaches = [&](Vec3 load, float bound) {
        return bound > 0 && length(load) >= 0.9999F * bound * step_seconds_;
    };
    overloaded_ = reaches(impulse, settings_.break_force) || reaches(angular_impulse, settings_.break_torque);
}

void BulletJoint::project() {
    if (!settings_.projection) {
        return;
    }
    const Transform body_frame = from_bullet(m_rbA.getWorldTransform()) * settings_.body_frame;
    const Transform base_frame = from_bullet(m_rbB.getWorldTransform()) * settings_.base_frame;
    const std::optional<Transform> frame = projected_frame(settings_, inverse(base_frame) * body_frame);
    if (frame && m_rbA.getInvMass() > 0) {
        m_rbA.setCenterOfMassTransform(to_bullet(base_frame * *frame * inverse(settings_.body_frame)));
    } else if (frame && m_rbB.getInvMass() > 0) {
        m_rbB.setCenterOfMassTransform(
            to_bullet(body_frame * inverse(*frame) * inverse(settings_.base_frame)));
    }
}

void JointSolver::convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertJoints(joints, count, info);
    for (int index = 0; index < m_tmpSolverNonContactConstraintPool.size();) {
        const auto& joint = *static_cast<const BulletJoint*>(
            m_tmpSolverNonContactConstraintPool[index].m_originalContactPoint);
        for (const JointRow& made : joint.rows_.all()) {
            btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[index++];
            const float share = 1 / (1 + made.softness * row.m_jacDiagABInv);
            row.m_jacDiagABInv *= share;
            row.m_rhs *= share;
            row.m_cfm = made.softness * row.m_jacDiagABInv;
            if (made.slot >= 0) {
                start_from(std::clamp(kImpulseKept * joint.impulses_[made.slot], made.least, made.most), row);
            }
        }
        const auto is_locked = [](const JointMotion& turn) { return turn.freedom == Freedom::locked; };
        if (std::any_of(joint.settings_.turns.begin(), joint.settings_.turns.end(), is_locked)) {
            solve_alone(index - joint.rows_.count, joint.rows_.count);
        }
    }
}

/// Locked turns and an anchor far from the centre of mass need far more passes than the world gets. Left
/// short of them, a joint would sag, and then break by making up for it.
void JointSolver::solve_alone(int first_row, int count) {
    constexpr int kMostPasses = 200;
    constexpr float kCloseEnough = 1e-5F;  // Metres or radians a second.
    float change = 1;
    for (int pass = 0; pass < kMostPasses && change > kCloseEnough; ++pass) {
        change = 0;
        for (int index = first_row; index < first_row + count; ++index) {
            const btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[index];
            change += std::abs(resolveSingleConstraintRowGeneric(
                m_tmpSolverBodyPool[row.m_solverBodyIdA], m_tmpSolverBodyPool[row.m_solverBodyIdB], row));
        }
    }
}

void JointSolver::start_from(float impulse, btSolverConstraint& row) {
    btSolverBody& body = m_tmpSolverBodyPool[row.m_solverBodyIdA];
    btSolverBody& base = m_tmpSolverBodyPool[row.m_solverBodyIdB];
    row.m_appliedImpulse = impulse;
    body.internalApplyImpulse(row.m_contactNormal1 * body.internalGetInvMass(), row.m_angularComponentA,
                              impulse);
    base.internalApplyImpulse(row.m_contactNormal2 * base.internalGetInvMass(), row.m_angularComponentB,
                              impulse);
}

btScalar JointSolver::solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                                    const btContactSolverInfo& info) {
    for (int index = 0; index < m_tmpSolverNonContactConstraintPool.size();) {
        const btSolverConstraint& first = m_tmpSolverNonContactConstraintPool[index];
        auto& joint = *static_cast<BulletJoint*>(first.m_originalContactPoint);
        joint.keep_impulses(&first);
        index += joint.rows_.count;
    }
    return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(bodies, count, info);
}

}  // namespace throng
