#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/export/export_folder.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {

using Json = nlohmann::json;

/// Tries quotes, slashes, dots, markup, a line break and other scripts on whatever takes a name.
inline constexpr const char* kHostileName = "../\"x\" \\'; <b>{0}</b> $(ü) 歩く\n%s";

struct ShellResult {
    int status = 0;
    std::string output;  ///< With standard error.
};

/// Exports into a scratch folder, and runs other programs on the result.
class Exporting : public testing::Test {
protected:
    /// The mannequin with an idle, a walk, a run, a sidestep and a wave.
    static Project small_project();

    /// Throws if it fails.
    Export export_to(const Project& project, const ExportOptions& options);
    std::filesystem::path out() const { return scratch_ / "out"; }
    std::string text_of(const std::string& path) const;
    /// Runs in the scratch folder, which is its home too.
    ShellResult shell(const std::string& command) const;
    /// What tests/node/read_glb.js says of an exported file.
    Json read_glb(const std::string& path, const Json& questions = Json::array()) const;

    ScratchFolder scratch_;
};

std::string in_quotes(const std::filesystem::path& path);
bool is_reported(const Export& made, std::string_view words);

}  // namespace throng::test
