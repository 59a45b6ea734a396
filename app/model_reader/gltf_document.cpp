#include "app/model_reader/gltf_document.h"

#include <cstring>
#include <limits>

#include "app/model_reader/linked_files.h"
#include "engine/core/files.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

using nlohmann::json;

constexpr int kFloat = 5126;
constexpr std::size_t kZero = 0;

std::string_view slice(std::string_view bytes, std::size_t start, std::size_t size) {
    if (start > bytes.size() || size > bytes.size() - start) {
        throw Refusal("The file, or the .bin file that goes with it, is cut short.");
    }
    return bytes.substr(start, size);
}

template <typename T>
T number_at(std::string_view bytes, std::size_t start) {
    T value{};
    std::memcpy(&value, slice(bytes, start, sizeof value).data(), sizeof value);
    return value;
}

template <typename T>
double component(std::string_view bytes, std::size_t start, std::size_t index, bool normalised) {
    const double value = number_at<T>(bytes, start + index * sizeof(T));
    return normalised ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
}

struct ComponentType {
    std::size_t size;
    double (*read)(std::string_view bytes, std::size_t start, std::size_t index, bool normalised);
};

ComponentType component_type_of(int code) {
    switch (code) {
        case 5120:
            return {1, component<std::int8_t>};
        case 5121:
            return {1, component<std::uint8_t>};
        case 5122:
            return {2, component<std::int16_t>};
        case 5123:
            return {2, component<std::uint16_t>};
        case 5125:
            return {4, component<std::uint32_t>};
        case kFloat:
            return {4, component<float>};
        default:
            throw Refusal("An accessor has an unknown type of component.");
    }
}

std::string from_base64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        if (const std::size_t digit = kDigits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6 | static_cast<std::uint32_t>(digit);
            count += 6;
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

std::string load_buffer(const std::string& uri, const std::filesystem::path& path) {
    if (uri.starts_with("data:")) {
        return from_base64(std::string_view(uri).substr(uri.find(',') + 1));
    }
    const auto file = find_linked_file(path, uri);
    Result<std::string> bytes = read_file(file.value_or(""), kMaxImportBytes);
    if (!bytes) {
        throw Refusal("The file " + excerpt(last_name_of(uri)) +
                          ", which holds its data, is missing or cannot be read.",
                      "Put that file beside this one.");
    }
    return std::move(*bytes);
}

json parse(std::string_view text) {
    if (is_json_too_deep(text)) {
        throw Refusal("The JSON is nested more than " + std::to_string(kMaxJsonDepth) + " deep.");
    }
    return json::parse(text.substr(0, text.find_last_not_of('\0') + 1));  // zeros pad some files' JSON
}

std::string four_bytes(std::size_t number) {
    const auto value = static_cast<std::uint32_t>(number);
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

GltfDocument::GltfDocument(std::string bytes, const std::filesystem::path& path) {
    std::string_view chunk;
    if (bytes.starts_with("glTF")) {
        if (number_at<std::uint32_t>(bytes, 4) == 2) {
            const std::size_t size = number_at<std::uint32_t>(bytes, 12);
            root_ = parse(slice(bytes, 20, size));
            if (bytes.size() >= 28 + size) {
                chunk = slice(bytes, 28 + size, number_at<std::uint32_t>(bytes, 20 + size));
            }
        }
    } else {
        root_ = parse(decode_text(std::move(bytes)));
    }
    if (!root_.contains("asset") || !root_["asset"].value("version", "").starts_with('2')) {
        throw Refusal("This is not a glTF 2 file.", "Export it as glTF 2.0.");
    }
    for (const json& extension : root_.value("extensionsRequired", json::array())) {
        if (extension.get<std::string>().ends_with("_meshopt_compression")) {
            throw Refusal("The file is compressed with meshopt, which cannot be read.",
                          "Export it without compression.");
        }
    }
    join_buffers(chunk, path);
}

json& GltfDocument::list(const char* name) {
    json& items = root_.emplace(name, json::array()).first.value();
    if (!items.is_array()) {
        throw Refusal("The file's " + excerpt(name) + " are not a list.");
    }
    return items;
}

std::size_t GltfDocument::append(std::string_view bytes) {
    const std::size_t start = buffer_.size();
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return start;
}

void GltfDocument::join_buffers(std::string_view glb_chunk, const std::filesystem::path& path) {
    std::vector<std::pair<std::size_t, std::size_t>> ranges;
    for (const json& buffer : list("buffers")) {
        const std::string bytes =
            buffer.contains("uri") ? load_buffer(buffer["uri"], path) : std::string(glb_chunk);
        ranges.emplace_back(append(bytes), bytes.size());
    }
    for (json& view : list("bufferViews")) {
        const auto [start, size] = ranges.at(view.at("buffer"));
        const std::string_view bytes =
            slice(slice(buffer_, start, size), view.value("byteOffset", kZero), view.at("byteLength"));
        view["buffer"] = 0;
        view["byteOffset"] = bytes.data() - buffer_.data();
    }
}

std::vector<Track::Value> GltfDocument::read_view(const json& place, std::size_t count, std::size_t width,
                                                  int component_type, bool normalised) {
    if (!place.contains("bufferView")) {
        return std::vector<Track::Value>(count);
    }
    const json& view = list("bufferViews").at(place["bufferView"].get<std::size_t>());
    const std::string_view bytes = slice(buffer_, view.at("byteOffset"), view.at("byteLength"));
    const ComponentType type = component_type_of(component_type);
    const std::size_t stride = std::max(view.value("byteStride", kZero), width * type.size);
    const std::size_t start = place.value("byteOffset", kZero);
    std::vector<Track::Value> values;
    for (std::size_t index = 0; index < count; ++index) {
        Track::Value& value = values.emplace_back();
        for (std::size_t part = 0; part < width; ++part) {
            value[part] =
                type.read(bytes, start + index * stride, part, normalised && component_type != kFloat);
        }
    }
    return values;
}

std::vector<Track::Value> GltfDocument::read(std::size_t accessor) {
    const json& source = list("accessors").at(accessor);
    const std::string type = source.at("type");
    if (type != "SCALAR" && type != "VEC2" && type != "VEC3" && type != "VEC4") {
        throw Refusal("An accessor of type " + excerpt(type) + " is used where it does not fit.");
    }
    const std::size_t width = type == "SCALAR" ? 1 : type[3] - '0';
    const int component_type = source.at("componentType");
    const bool normalised = source.value("normalized", false);
    std::vector<Track::Value> values =
        read_view(source, source.at("count"), width, component_type, normalised);
    if (source.contains("sparse")) {
        const json& sparse = source["sparse"];
        const std::size_t count = sparse.at("count");
        const auto places =
            read_view(sparse.at("indices"), count, 1, sparse["indices"].at("componentType"), false);
        const auto changes = read_view(sparse.at("values"), count, width, component_type, normalised);
        for (std::size_t index = 0; index < count; ++index) {
            values.at(static_cast<std::size_t>(places[index][0])) = changes[index];
        }
    }
    return values;
}

std::size_t GltfDocument::add(const std::vector<float>& numbers, std::size_t width) {
    const std::size_t size = numbers.size() * sizeof(float);
    json view;
    view["buffer"] = 0;
    view["byteOffset"] = append({reinterpret_cast<const char*>(numbers.data()), size});
    view["byteLength"] = size;
    json accessor;
    accessor["bufferView"] = list("bufferViews").size();
    accessor["componentType"] = kFloat;
    accessor["count"] = numbers.size() / width;
    accessor["type"] = width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    list("bufferViews").push_back(view);
    list("accessors").push_back(accessor);
    return list("accessors").size() - 1;
}

std::string GltfDocument::to_glb() {
    append("end");  // Assimp refuses an empty buffer
    root_["buffers"] = json::array();
    root_["buffers"][0]["byteLength"] = buffer_.size();
    std::string text = root_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    return "glTF" + four_bytes(2) + four_bytes(28 + text.size() + buffer_.size()) + four_bytes(text.size()) +
           "JSON" + text + four_bytes(buffer_.size()) + std::string("BIN\0", 4) + buffer_;
}

}  // namespace throng::model_reader
