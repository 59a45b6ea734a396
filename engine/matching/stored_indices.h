#pragma once

#include <memory>
#include <string>

#include "engine/matching/pose_search.h"

namespace throng {

/// A graph's resources may also be this, so that a bundle's file keeps each search index and loading need
/// not build it again. A key stands for the settings of a database.
class StoredIndices {
public:
    virtual ~StoredIndices() = default;

    /// Null if there is none. Its table may be empty.
    virtual std::shared_ptr<const SearchIndex> stored_index(const std::string& key) const = 0;
    virtual void keep_index(const std::string& key, std::shared_ptr<const SearchIndex> index) = 0;
};

/// The stored tree over the table, or null if it is not a whole tree of the table's size and tags.
std::shared_ptr<const SearchIndex> adopt_search_index(const SearchIndex& stored, const FeatureTable& table);

}  // namespace throng
