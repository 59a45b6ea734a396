// The commands of `throng`. Each writes messages to standard error and gives back its result.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"

namespace throng::cli {

/// One result in both forms.
struct Output {
    std::string text;
    std::string json;
    bool passed = true;  ///< False after a check that found an error.
};

struct NewOptions {
    std::string project;
    std::vector<std::string> files;
    std::vector<std::string> characters;
    std::string scene_template;  ///< Empty for none.
    bool strict = false;
};

/// What `simulate` and `drive` share.
struct RunOptions {
    std::string project;
    double seconds = 10;
    std::string animate;  ///< Empty, as the project has it.
    std::string device = "auto";
    std::string pose_device;  ///< Empty, as `device`.
    int opencl_index = 0;
    std::string trace;
    std::string trace_joints = "all";
    std::vector<std::string> styles;  ///< Each `NAME[=WEIGHT]`.
    std::optional<float> variation;
};

struct StreamOptions {
    int port = 0;  ///< 0 for no stream.
    std::string address = "127.0.0.1";
    bool wait_for_client = false;
    bool real_time = false;
};

struct SimulateOptions {
    RunOptions run;
    std::string scenario;  ///< Empty for the one that the project was saved with.
    std::optional<int> agents;
    std::optional<std::uint64_t> seed;
    int threads = 0;
    StreamOptions stream;
};

struct DriveOptions {
    RunOptions run;
    float speed_m_s = 0;
    float turn_deg_s = 0;
    float strafe_deg = 0;
};

Result<Output> inspect(const std::string& file);
Result<Output> make_project(const NewOptions& options);
Result<Output> salvage(const std::string& file, const std::string& out);
Result<Output> check(const std::string& file);
Result<Output> simulate(const SimulateOptions& options);
Result<Output> drive(const DriveOptions& options);
/// With no file, the trials are for a new project.
Result<Output> list_devices(const std::string& project_file);
Result<Output> list_nodes();

}  // namespace throng::cli
