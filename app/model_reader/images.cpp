#include "app/model_reader/images.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace throng::model_reader {

std::optional<std::string> as_png_or_jpeg(std::string bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0 || width > kMaxImageSide ||
        height > kMaxImageSide) {
        return std::nullopt;
    }
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8")) {
        return bytes;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, &channels, 0), stbi_image_free);
    std::string png;
    const auto append = [](void* text, void* part, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(part), count);
    };
    if (!pixels || stbi_write_png_to_func(append, &png, width, height, channels, pixels.get(), 0) == 0) {
        return std::nullopt;
    }
    return png;
}

}  // namespace throng::model_reader
