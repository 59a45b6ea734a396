#include "engine/behaviour/behaviour_node.h"

namespace throng {

NodeStatus BehaviourNode::tick(Mind& mind) const {
    NodeMark& own = mark(mind.state());
    const bool starting = own.status != NodeStatus::running || own.edited;
    if (starting) {
        for (const BehaviourNode* child : children_) {
            child->halt(mind);
            child->mark(mind.state()).spent = false;
        }
        own.started = mind.now();
        own.edited = false;
    }
    const NodeStatus status = update(mind, starting);
    if (starting) {
        own.began = status != NodeStatus::failure || (children_.empty() && !is_test());
    }
    if (status != NodeStatus::running) {
        for (const BehaviourNode* child : children_) {
            child->halt(mind);
        }
        own.ended = mind.now();
        own.reason = status == NodeStatus::success ? 0 : own.reason;
    }
    return own.status = status;
}

void BehaviourNode::halt(const Mind& mind) const {
    NodeMark& own = mark(mind.state());
    if (own.status == NodeStatus::running) {
        own.status = NodeStatus::idle;
        own.ended = mind.now();
        for (const BehaviourNode* child : children_) {
            child->halt(mind);
        }
    }
}

}  // namespace throng
