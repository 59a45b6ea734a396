#include "engine/document/styles/style_file.h"

#include "engine/core/files.h"
#include "engine/document/file/project_json.h"
#include "engine/import/text.h"

namespace throng {

bool is_style_file(const std::filesystem::path& path) {
    return ascii_lower(to_utf8(path.filename())).ends_with(kStyleFileEnding);
}

Result<> save_style(const NamedStyle& style, const std::filesystem::path& path) {
    return write_file_atomically(path, project_file::write_style_json(style));
}

Result<NamedStyle> load_style(const std::filesystem::path& path) {
    Result<NamedStyle> loaded = read_file(path, kMaxStyleFileBytes).and_then(project_file::read_style_json);
    if (const Result<> sound = loaded ? check(loaded->style) : Result<>(); !sound) {
        loaded = fail(sound.error());
    }
    if (!loaded) {
        loaded.error().file = to_utf8(path);
    } else if (loaded->name.empty()) {
        loaded->name = to_utf8(path.stem().stem());
    }
    return loaded;
}

}  // namespace throng
