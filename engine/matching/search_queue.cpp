#include "engine/matching/search_queue.h"

namespace throng {

SearchQueue::SearchQueue(const MatchingNode& node, SearchDevice& device, int most_agents)
    : index_(node.database().index()), matches_(most_agents) {
    batch_.features.reserve(static_cast<std::size_t>(most_agents) * feature_table(*index_).dimensions);
    batch_.filters.reserve(most_agents);
    askers_.reserve(most_agents);
    if (auto opened = device.open(index_)) {
        search_ = std::move(*opened);
    } else {
        go_native(opened.error());
    }
}

SearchQueue::~SearchQueue() {
    if (in_flight_) {
        static_cast<void>(search_->collect(std::span(matches_).first(askers_.size()), Parallel()));
    }
}

void SearchQueue::go_native(Error cause) {
    failure_ = std::move(cause);
    search_ = std::move(*native_search_device()->open(index_));
}

void SearchQueue::add(MatchingState& state) {
    if (state.search == MatchingState::Search::asked) {
        batch_.features.insert(batch_.features.end(), state.query.begin(),
                               state.query.begin() + feature_table(*index_).dimensions);
        batch_.filters.push_back(state.filter);
        askers_.push_back(&state);
    }
}

void SearchQueue::launch() {
    in_flight_ = !askers_.empty();
    if (!in_flight_) {
        return;
    }
    if (const Result<> launched = search_->launch(batch_); !launched) {
        go_native(launched.error());
        launch();
    }
}

void SearchQueue::collect(const Parallel& parallel) {
    if (!in_flight_) {
        return;
    }
    if (const Result<> collected = search_->collect(std::span(matches_).first(askers_.size()), parallel);
        !collected) {
        go_native(collected.error());
        launch();
        collect(parallel);
        return;
    }
    for (std::size_t query = 0; query < askers_.size(); ++query) {
        askers_[query]->answer = matches_[query];
        askers_[query]->search = MatchingState::Search::answered;
    }
    in_flight_ = false;
    askers_.clear();
    batch_.features.clear();
    batch_.filters.clear();
}

}  // namespace throng
