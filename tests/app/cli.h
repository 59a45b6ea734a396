// Runs the real program.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "engine/core/files.h"
#include "tests/support/folders.h"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace throng::test {

using nlohmann::json;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    bool tells(const std::string& words) const { return err.find(words) != std::string::npos; }
};

class Cli : public testing::Test {
protected:
    /// Runs in the scratch folder.
    Outcome run(const std::string& arguments, const std::string& environment = "") const {
        const std::string line = "cd \"" + folder_.path().string() + "\" && " + environment +
                                 " \"" THRONG_PROGRAM "\" " + arguments + " >out 2>err";
        int status = std::system(line.c_str());
#ifndef _WIN32
        status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
        return {status, text_of("out"), text_of("err")};
    }

    json result_of(const std::string& arguments) const {
        const Outcome outcome = run(arguments + " --json");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return json::parse(outcome.out);
    }

    std::string text_of(const std::string& file) const {
        return read_file(folder_ / file, 1 << 28).value();
    }

    std::vector<json> lines_of(const std::string& file) const {
        std::vector<json> lines;
        std::ifstream stream(folder_ / file);
        for (std::string line; std::getline(stream, line);) {
            lines.push_back(json::parse(line));
        }
        return lines;
    }

    ScratchFolder folder_;
};

}  // namespace throng::test
