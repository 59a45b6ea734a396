#include "tests/benchmarks/published_searches.h"

#include <algorithm>

#include "engine/compute/opencl.h"
#include "tests/benchmarks/host_search.h"

namespace throng::bench {
namespace {

constexpr std::size_t kPosesInAGroup = 256;
constexpr int kClusteringRounds = 10;

/// The table is stored by column, so that neighbouring work-items read neighbouring numbers.
constexpr const char* kCostKernel = R"(
kernel void costs(global const float* columns, constant float* query, global float* out) {
    const size_t pose = get_global_id(0);
    float cost = 0;
#pragma unroll
    for (int feature = 0; feature < FEATURES; ++feature) {
        const float difference = columns[feature * get_global_size(0) + pose] - query[feature];
        cost = fma(difference, difference, cost);
    }
    out[pose] = cost;
})";

class DispatchSearch final : public HostSearch {
public:
    explicit DispatchSearch(const FeatureTable& table)
        : HostSearch(table), costs_((table.rows() + kPosesInAGroup - 1) / kPosesInAGroup * kPosesInAGroup) {}

    Result<> set_up(const opencl::Device& device) {
        const std::string options = "-DFEATURES=" + std::to_string(table_.dimensions);
        return opencl::build_program(device, kCostKernel, options).and_then([&](opencl::BuiltProgram built) {
            context_ = std::move(built.context);
            return make_kernel(device, built.program);
        });
    }

    Result<> collect(std::span<Match> matches, const Parallel& /*parallel*/) override {
        const std::size_t poses = costs_.size();
        for (int query = 0; query < batch_->size(); ++query) {
            const std::span<const float> features = features_of(query);
            cl_int status = clEnqueueWriteBuffer(queue_.get(), query_.get(), CL_FALSE, 0,
                                                 features.size_bytes(), features.data(), 0, nullptr, nullptr);
            status |= clEnqueueNDRangeKernel(queue_.get(), kernel_.get(), 1, nullptr, &poses, &kPosesInAGroup,
                                             0, nullptr, nullptr);
            status |= clEnqueueReadBuffer(queue_.get(), out_.get(), CL_TRUE, 0, poses * sizeof(float),
                                          costs_.data(), 0, nullptr, nullptr);
            if (status != CL_SUCCESS) {
                return opencl::failure("run the published design", status);
            }
            matches[query] = {0, costs_[0]};
            for (int pose = 1; pose < table_.rows(); ++pose) {
                matches[query] =
                    costs_[pose] < matches[query].cost ? Match{pose, costs_[pose]} : matches[query];
            }
        }
        return {};
    }

private:
    Result<> make_kernel(const opencl::Device& device, const opencl::Program& program) {
        std::vector<float> columns(costs_.size() * table_.dimensions);
        for (std::size_t at = 0; at < table_.values.size(); ++at) {
            columns[at % table_.dimensions * costs_.size() + at / table_.dimensions] = table_.values[at];
        }
        const auto buffer = [&](cl_mem_flags flags, std::size_t floats, float* from) {
            return opencl::Buffer(
                clCreateBuffer(context_.get(), flags, floats * sizeof(float), from, nullptr));
        };
        queue_.reset(clCreateCommandQueue(context_.get(), device.id, 0, nullptr));
        kernel_.reset(clCreateKernel(program.get(), "costs", nullptr));
        columns_ = buffer(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, columns.size(), columns.data());
        query_ = buffer(CL_MEM_READ_ONLY, table_.dimensions, nullptr);
        out_ = buffer(CL_MEM_WRITE_ONLY, costs_.size(), nullptr);
        cl_uint index = 0;
        for (cl_mem argument : {columns_.get(), query_.get(), out_.get()}) {
            // A kernel or a buffer that could not be made fails here.
            const cl_int status = clSetKernelArg(kernel_.get(), index++, sizeof(cl_mem), &argument);
            if (status != CL_SUCCESS || argument == nullptr) {
                return opencl::failure("set up the published design", status);
            }
        }
        return {};
    }

    std::vector<float> costs_;
    opencl::Context context_;
    opencl::Queue queue_;
    opencl::Kernel kernel_;
    opencl::Buffer columns_;
    opencl::Buffer query_;
    opencl::Buffer out_;
};

class ClusterSearch final : public HostSearch {
public:
    ClusterSearch(const FeatureTable& table, int trajectory_features, int count) : HostSearch(table) {
        for (int index = 0; index < count; ++index) {
            const auto seed = table.row(index * (table.rows() / count)).first(trajectory_features);
            clusters_.push_back({{seed.begin(), seed.end()}});
        }
        for (int round = 0; round < kClusteringRounds; ++round) {
            regroup();
        }
        for (Cluster& cluster : clusters_) {
            cluster.table.dimensions = table.dimensions;
            cluster.table.tags.resize(cluster.poses.size());
            for (const int pose : cluster.poses) {
                std::ranges::copy(table.row(pose), std::back_inserter(cluster.table.values));
            }
        }
    }

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        parallel.for_each(batch_->size(), 1, [&](int query) {
            const Cluster& cluster = clusters_[nearest_to(features_of(query))];
            const Match found = scan_poses(cluster.table, features_of(query), {});
            matches[query] = {cluster.poses[found.pose], found.cost};
        });
        return {};
    }

private:
    struct Cluster {
        std::vector<float> trajectory;
        std::vector<int> poses;
        FeatureTable table;
    };

    std::size_t nearest_to(std::span<const float> features) const {
        Match best{0, std::numeric_limits<float>::infinity()};
        for (int index = 0; index < std::ssize(clusters_); ++index) {
            const std::vector<float>& trajectory = clusters_[index].trajectory;
            const float cost = pose_cost(features.first(trajectory.size()), trajectory);
            best = cost < best.cost ? Match{index, cost} : best;
        }
        return best.pose;
    }

    void regroup() {
        for (Cluster& cluster : clusters_) {
            cluster.poses.clear();
        }
        for (int pose = 0; pose < table_.rows(); ++pose) {
            clusters_[nearest_to(table_.row(pose))].poses.push_back(pose);
        }
        std::erase_if(clusters_, [](const Cluster& cluster) { return cluster.poses.empty(); });
        for (Cluster& cluster : clusters_) {
            for (std::size_t feature = 0; feature < cluster.trajectory.size(); ++feature) {
                float sum = 0;
                for (const int pose : cluster.poses) {
                    sum += table_.row(pose)[feature];
                }
                cluster.trajectory[feature] = sum / static_cast<float>(cluster.poses.size());
            }
        }
    }

    std::vector<Cluster> clusters_;
};

}  // namespace

Result<std::unique_ptr<PoseSearch>> open_dispatch_for_each_agent(const FeatureTable& table) {
    auto search = std::make_unique<DispatchSearch>(table);
    if (const Result<> ready = search->set_up(opencl::usable_devices().front()); !ready) {
        return fail(ready.error());
    }
    return search;
}

std::unique_ptr<PoseSearch> open_trajectory_clusters(const FeatureTable& table, int trajectory_features,
                                                     int clusters) {
    return std::make_unique<ClusterSearch>(table, trajectory_features, clusters);
}

}  // namespace throng::bench
