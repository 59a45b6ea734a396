// What the tests of every format share.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "engine/core/files.h"
#include "engine/import/import.h"
#include "tests/support/folders.h"

namespace throng::test {

class Importing : public testing::Test {
protected:
    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::path path = folder_ / from_utf8(name);
        std::filesystem::create_directories(path.parent_path());
        EXPECT_TRUE(write_file_atomically(path, bytes));
        return path;
    }

    /// Throws, and so fails the test, if the file is refused.
    static Asset imported(const std::filesystem::path& path) {
        Result<Asset> asset = import_file(path);
        if (!asset) {
            throw std::runtime_error(asset.error().message());
        }
        return std::move(*asset);
    }

    Asset imported(const std::string& name, std::string_view bytes) const {
        return imported(write(name, bytes));
    }

    /// Whether the file is refused with its name, these words, a remedy, and this line.
    testing::AssertionResult refuses(const std::string& name, std::string_view bytes, std::string_view words,
                                     int line = 0) const {
        const std::filesystem::path path = write(name, bytes);
        const Result<Asset> asset = import_file(path);
        if (asset) {
            return testing::AssertionFailure() << "it was imported";
        }
        const Error& error = asset.error();
        return testing::AssertionResult(error.file == to_utf8(path) && error.line == line &&
                                        !error.remedy.empty() && error.cause.find(words) != std::string::npos)
               << error.message();
    }

    ScratchFolder folder_;
};

/// Every `from` becomes `to`. There must be one.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) {
        throw std::logic_error("The text has no " + std::string(from));
    }
    for (; at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline testing::AssertionResult is_near(Vec3 found, Vec3 expected) {
    return testing::AssertionResult(distance(found, expected) < 1e-3F * (1 + length(expected)))
           << "it is at " << found.x << ", " << found.y << ", " << found.z;
}

/// A joint's model position in a frame of the first clip, or for -1 at rest.
inline Vec3 place_of(const Asset& asset, std::string_view joint, int frame = -1) {
    const PoseView local = frame < 0 ? PoseView(asset.skeleton.rest) : asset.clips.at(0).frame(frame);
    return model_pose(asset.skeleton, local).at(asset.skeleton.find(joint)).position;
}

inline bool warns(const Asset& asset, std::string_view words) {
    return asset.warnings.size() == 1 && asset.warnings[0].find(words) != std::string::npos;
}

using Names = std::vector<std::string>;

}  // namespace throng::test
