#include "engine/runtime/graph_source.h"

namespace throng {

Result<std::shared_ptr<const Motion>> SourceResources::motion(const MotionCut& cut) {
    for (const CutMotion& known : source_.motions) {
        if (known.cut == cut) {
            return known.motion;
        }
    }
    if (others_ == nullptr) {
        return fail("Its clip is not in the bundle.", "Export the bundle again.");
    }
    auto made = others_->motion(cut);
    if (made) {
        source_.motions.push_back({cut, *made});
    }
    return made;
}

Result<std::shared_ptr<const BlendSpace>> SourceResources::blend_space(const Node& node) {
    if (const auto known = source_.blend_spaces.find(node.id); known != source_.blend_spaces.end()) {
        return known->second;
    }
    if (others_ == nullptr) {
        return fail("Its blend space is not in the bundle.", "Export the bundle again.");
    }
    auto made = others_->blend_space(node);
    if (made) {
        source_.blend_spaces[node.id] = *made;
    }
    return made;
}

std::shared_ptr<const Style> SourceResources::style(const std::string& name) {
    if (const auto known = source_.styles.find(name); known != source_.styles.end()) {
        return known->second;
    }
    auto found = others_ != nullptr ? others_->style(name) : nullptr;
    if (found) {
        source_.styles[name] = found;
    }
    return found;
}

std::shared_ptr<const SearchIndex> SourceResources::stored_index(const std::string& key) const {
    const auto known = source_.indices.find(key);
    return known == source_.indices.end() ? nullptr : known->second;
}

void SourceResources::keep_index(const std::string& key, std::shared_ptr<const SearchIndex> index) {
    source_.indices[key] = std::move(index);
}

}  // namespace throng
