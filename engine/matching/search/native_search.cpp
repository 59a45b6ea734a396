#include "engine/matching/search/native_search.h"

#include <utility>

namespace throng {
namespace {

/// Enough work, at a few microseconds a query, to be worth another thread's time.
constexpr int kQueriesToATask = 8;

class NativeSearch final : public PoseSearch {
public:
    NativeSearch(std::shared_ptr<const SearchIndex> index, NativePath path)
        : index_(std::move(index)), path_(path) {}

    Result<> launch(const SearchBatch& batch) override {
        Result<> checked = check_batch(feature_table(*index_), batch);
        batch_ = checked ? &batch : nullptr;
        return checked;
    }

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        const SearchBatch* batch = std::exchange(batch_, nullptr);
        if (batch == nullptr || matches.size() < batch->filters.size()) {
            return fail(nothing_to_collect());
        }
        const auto dimensions = static_cast<std::size_t>(feature_table(*index_).dimensions);
        parallel.for_each(batch->size(), kQueriesToATask, [&](int query) {
            matches[query] =
                path_.search(*index_, std::span(batch->features).subspan(query * dimensions, dimensions),
                             batch->filters[query]);
        });
        return {};
    }

private:
    std::shared_ptr<const SearchIndex> index_;
    NativePath path_;
    const SearchBatch* batch_ = nullptr;
};

class NativeDevice final : public SearchDevice {
public:
    explicit NativeDevice(NativePath path) : path_(path) {}

    DeviceKind kind() const override { return DeviceKind::native; }
    std::string name() const override { return std::string("Processor (") + path_.name + ")"; }
    Result<std::unique_ptr<PoseSearch>> open(std::shared_ptr<const SearchIndex> index) override {
        return std::make_unique<NativeSearch>(std::move(index), path_);
    }

private:
    NativePath path_;
};

}  // namespace

std::vector<std::shared_ptr<SearchDevice>> native_search_devices() {
    std::vector<std::shared_ptr<SearchDevice>> devices;
    for (const NativePath& path : x86_paths()) {
        devices.push_back(std::make_shared<NativeDevice>(path));
    }
    devices.push_back(std::make_shared<NativeDevice>(portable_path()));
    return devices;
}

std::shared_ptr<SearchDevice> native_search_device() {
    return native_search_devices().front();
}

}  // namespace throng
