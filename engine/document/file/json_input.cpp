#include "engine/document/file/json_input.h"

#include <fmt/core.h>

#include "engine/import/text.h"

namespace throng::project_file {

bool has_too_many_values(std::string_view json) {
    const auto starts_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    return std::count_if(json.begin(), json.end(), starts_value) > kMaxJsonValues;
}

Result<InputJson> parse_json(std::string text) {
    text = decode_text(std::move(text));
    if (is_json_too_deep(text)) {
        return fail(fmt::format("is nested more than {} deep.", kMaxJsonDepth), {});
    }
    if (has_too_many_values(text)) {
        return fail(fmt::format("has more than the limit of {} million values.", kMaxJsonValues / 1'000'000),
                    {});
    }
    try {
        return InputJson::parse(text);
    } catch (const InputJson::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte);
        return fail(
            fmt::format("is not valid JSON at line {}.", 1 + std::count(before.begin(), before.end(), '\n')),
            {});
    } catch (const InputJson::out_of_range&) {
        return fail("has a number that is too large.", {});
    }
}

}  // namespace throng::project_file
