// The exact nearest-pose search, behind one interface for every device.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/parallel.h"
#include "engine/core/result.h"

namespace throng {

inline constexpr int kMaxFeatures = 64;
inline constexpr int kNoPose = -1;

/// One row for each pose, already normalised and weighted.
struct FeatureTable {
    int dimensions = 0;               ///< 1 to kMaxFeatures.
    std::vector<float> values;        ///< Row after row.
    std::vector<std::uint32_t> tags;  ///< Bits, for each row.

    int rows() const { return static_cast<int>(tags.size()); }
    std::span<const float> row(int index) const {
        return std::span(values).subspan(static_cast<std::size_t>(index) * dimensions, dimensions);
    }
};

/// Which poses a query may choose.
struct SearchFilter {
    std::uint32_t required_tags = 0;   ///< All of these.
    std::uint32_t forbidden_tags = 0;  ///< None of these.
    std::int32_t skip_begin = 0;       ///< Poses in [skip_begin, skip_end) are left out.
    std::int32_t skip_end = 0;
    float cost_limit = std::numeric_limits<float>::infinity();  ///< Only poses that cost less.

    /// Whether the tags and the skipped range let a pose through.
    bool allows(std::int32_t pose, std::uint32_t tags) const {
        return ((required_tags & ~tags) | (forbidden_tags & tags)) == 0 &&
               (pose < skip_begin || pose >= skip_end);
    }
};

/// All the queries of one tick.
struct SearchBatch {
    std::vector<float> features;  ///< Query after query.
    std::vector<SearchFilter> filters;

    int size() const { return static_cast<int>(filters.size()); }
};

struct Match {
    std::int32_t pose = kNoPose;  ///< kNoPose if the filter lets none through; the cost is then 0.
    float cost = 0;
    bool operator==(const Match&) const = default;
};

/// The deciding cost: squared differences, summed in order with no contraction. Ties go to the lowest pose.
float pose_cost(std::span<const float> query, std::span<const float> row);

/// The plain scan, which defines what every search must find.
Match scan_poses(const FeatureTable& table, std::span<const float> query, const SearchFilter& filter);

/// A table with its index. It is immutable, and shared by the searches of all devices.
class SearchIndex;
std::shared_ptr<const SearchIndex> build_search_index(FeatureTable table);
const FeatureTable& feature_table(const SearchIndex& index);

/// Searches one index, a batch at a time.
class PoseSearch {
public:
    virtual ~PoseSearch() = default;

    /// Starts a batch, which the caller leaves unchanged until `collect` returns.
    virtual Result<> launch(const SearchBatch& batch) = 0;
    /// Waits for the launched batch, and writes one match for each of its queries.
    virtual Result<> collect(std::span<Match> matches, const Parallel& parallel) = 0;
};

/// For those who implement `PoseSearch`: how `launch` and `collect` refuse a wrong call.
Result<> check_batch(const FeatureTable& table, const SearchBatch& batch);
Error nothing_to_collect();

enum class DeviceKind { native, opencl };

/// Something that can search: the processor's SIMD units, or an OpenCL device.
class SearchDevice {
public:
    virtual ~SearchDevice() = default;

    virtual DeviceKind kind() const = 0;
    virtual std::string name() const = 0;
    /// The search may outlive this object.
    virtual Result<std::unique_ptr<PoseSearch>> open(std::shared_ptr<const SearchIndex> index) = 0;
};

/// The processor's widest SIMD path. It never fails.
std::shared_ptr<SearchDevice> native_search_device();

}  // namespace throng
