#pragma once

#include <memory>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/core/parallel.h"
#include "engine/document/project.h"
#include "engine/runtime/bundle.h"

namespace throng {

struct Baked {
    std::shared_ptr<const Bundle> bundle;  ///< Null if a problem is an error, or after a cancellation.
    std::vector<Diagnostic> problems;
};

/// Turns a project into a bundle. It keeps what it made for the last one, and makes again only what an
/// edit has touched.
class Baker {
public:
    Baker();
    ~Baker();

    Baked bake(const Project& project, const Parallel& parallel = {}, const Cancellation& cancellation = {});

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

}  // namespace throng
