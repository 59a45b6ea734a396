#pragma once

#include "engine/matching/pose_search.h"

namespace throng::bench {

/// A search that does all its work in `collect`.
class HostSearch : public PoseSearch {
public:
    explicit HostSearch(const FeatureTable& table) : table_(table) {}

    Result<> launch(const SearchBatch& batch) override {
        batch_ = &batch;
        return check_batch(table_, batch);
    }

protected:
    std::span<const float> features_of(int query) const {
        return std::span(batch_->features).subspan(query * table_.dimensions, table_.dimensions);
    }

    const FeatureTable& table_;
    const SearchBatch* batch_ = nullptr;
};

}  // namespace throng::bench
