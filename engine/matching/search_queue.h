#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/matching/matching_node.h"

namespace throng {

/// Gathers the queries that one matching node's agents ask on a tick into one batch, and hands the answers
/// back. If its device fails, it goes on natively, with the same answers.
class SearchQueue {
public:
    SearchQueue(const MatchingNode& node, SearchDevice& device, int most_agents);
    /// Waits for a batch in flight, whose answers are dropped.
    ~SearchQueue();
    SearchQueue(const SearchQueue&) = delete;
    SearchQueue& operator=(const SearchQueue&) = delete;

    /// Takes the state's query if it has one waiting. The state must stay where it is until `collect`.
    void add(MatchingState& state);
    void launch();
    /// Does nothing if no batch is in flight.
    void collect(const Parallel& parallel);

    /// The batch in flight.
    const SearchBatch& batch() const { return batch_; }
    /// Why the device was given up, if it was.
    const std::optional<Error>& failure() const { return failure_; }

private:
    void go_native(Error cause);

    std::shared_ptr<const SearchIndex> index_;
    SearchBatch batch_;
    std::vector<MatchingState*> askers_;
    std::vector<Match> matches_;
    std::unique_ptr<PoseSearch> search_;
    std::optional<Error> failure_;
    bool in_flight_ = false;
};

}  // namespace throng
