#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "app/model_reader/scene.h"

namespace throng::model_reader {

/// A glTF file's JSON, with all of its buffers joined into one.
class GltfDocument {
public:
    GltfDocument(std::string bytes, const std::filesystem::path& path);

    /// One of the top-level lists, which is made if it is absent.
    nlohmann::json& list(const char* name);
    nlohmann::json& root() { return root_; }

    /// An accessor of up to four numbers an element.
    std::vector<Track::Value> read(std::size_t accessor);
    /// Adds an accessor of floats, `width` to an element, and returns its index.
    std::size_t add(const std::vector<float>& numbers, std::size_t width);

    std::string to_glb();

private:
    void join_buffers(std::string_view glb_chunk, const std::filesystem::path& path);
    std::size_t append(std::string_view bytes);
    std::vector<Track::Value> read_view(const nlohmann::json& place, std::size_t count, std::size_t width,
                                        int component_type, bool normalised);

    nlohmann::json root_;
    std::string buffer_;
};

}  // namespace throng::model_reader
