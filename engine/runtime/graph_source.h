// A compiled graph is code and pointers, so a bundle's file holds what it was compiled from instead.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/graph/graph_resources.h"
#include "engine/matching/stored_indices.h"

namespace throng {

struct CutMotion {
    MotionCut cut;
    std::shared_ptr<const Motion> motion;
};

/// A graph, and all the resources that its nodes asked for.
struct GraphSource {
    Graph graph;
    std::vector<CutMotion> motions;
    std::map<Id, std::shared_ptr<const BlendSpace>> blend_spaces;
    std::map<std::string, std::shared_ptr<const Style>> styles;
    std::map<std::string, std::shared_ptr<const SearchIndex>> indices;
};

/// Answers from a source. With `others`, it takes from them what the source lacks, and adds it there.
class SourceResources final : public GraphResources, public StoredIndices {
public:
    SourceResources(GraphSource& source, std::shared_ptr<const MotionSet> locomotion,
                    GraphResources* others = nullptr)
        : source_(source), locomotion_(std::move(locomotion)), others_(others) {}

    const Rig& rig() const override { return locomotion_->rig; }
    std::shared_ptr<const MotionSet> locomotion() override { return locomotion_; }
    Result<std::shared_ptr<const Motion>> motion(const MotionCut& cut) override;
    Result<std::shared_ptr<const BlendSpace>> blend_space(const Node& node) override;
    std::shared_ptr<const Style> style(const std::string& name) override;
    std::shared_ptr<const SearchIndex> stored_index(const std::string& key) const override;
    void keep_index(const std::string& key, std::shared_ptr<const SearchIndex> index) override;

private:
    GraphSource& source_;
    std::shared_ptr<const MotionSet> locomotion_;
    GraphResources* others_;
};

}  // namespace throng
