#include "engine/document/file/json_remains.h"

#include "engine/import/text.h"

namespace throng::project_file {
namespace {

constexpr int kDeepestRemains = 12;  ///< Each level may parse the whole text once more.
constexpr int kNamedLevels = 2;      ///< Of the keys that say where a gap is.
constexpr std::string_view kBlanks = " \t\r\n";

std::string_view first_line(std::string_view text) {
    return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

std::string_view without_end(std::string_view text, std::string_view letters) {
    return text.substr(0, text.find_last_not_of(letters) + 1);
}

/// Takes one item off the front of a container's lines: a line, with those indented under it and their
/// bracket.
std::string_view take_item(std::string_view& lines) {
    const std::size_t indent = lines.find_first_not_of(" \t");
    std::size_t size = first_line(lines).size();
    for (bool closed = false; !closed && size < lines.size();) {
        const std::string_view line = first_line(lines.substr(size));
        const std::size_t start = line.find_first_not_of(kBlanks);
        closed = start == indent && start < line.size() && (line[start] == '}' || line[start] == ']');
        if (start <= indent && !closed) {
            break;
        }
        size += line.size();
    }
    const std::string_view item = lines.substr(0, size);
    lines.remove_prefix(size);
    return item;
}

/// Parses items as those of a container like this one. Discarded if they are not valid.
InputJson parse_items(const InputJson& container, std::string_view items) {
    const std::string text =
        (container.is_object() ? "{" : "[") + std::string(items) + (container.is_object() ? "}" : "]");
    return InputJson::parse(is_json_too_deep(text) ? "" : text, nullptr, false);
}

void move_items(InputJson& from, InputJson& to) {
    for (auto item = from.begin(); item != from.end(); ++item) {
        (to.is_object() ? to[item.key()] : to.emplace_back()) = std::move(*item);
    }
}

void gather(InputJson& container, std::string_view lines, const std::string& place, int depth,
            std::set<std::string>& gaps) {
    bool closed = false;
    while (!lines.empty()) {
        const std::string_view item = without_end(take_item(lines), ", \t\r\n");
        if (without_end(item, "]} \t").empty()) {
            closed = closed || !item.empty();
            continue;
        }
        InputJson parsed = parse_items(container, item);
        const std::string_view head = without_end(first_line(item), kBlanks);
        if (parsed.is_discarded() && depth < kDeepestRemains &&
            (head.ends_with('{') || head.ends_with('['))) {
            parsed = parse_items(container, std::string(head) + (head.ends_with('{') ? "}" : "]"));
            if (parsed.is_structured() && parsed.size() == 1) {
                const bool is_named = parsed.is_object() && depth < kNamedLevels;
                const std::string key = is_named ? printable(parsed.begin().key()) : "";
                const std::string step = place.empty() || key.empty() ? key : "/" + key;
                gather(parsed.front(), item.substr(first_line(item).size()), place + step, depth + 1, gaps);
            }
        }
        if (parsed.is_discarded()) {
            gaps.insert(place);
        } else {
            move_items(parsed, container);
        }
    }
    if (!closed) {
        gaps.insert(place);
    }
}

}  // namespace

JsonRemains parse_json_remains(std::string text) {
    text = decode_text(std::move(text));
    JsonRemains remains;
    if (Result<InputJson> whole = parse_json(text); whole && whole->is_object()) {
        remains.root = std::move(*whole);
    } else if (has_too_many_values(text) || std::count(text.begin(), text.end(), '\n') > kMaxJsonValues) {
        remains.gaps.emplace();
    } else {
        gather(remains.root, std::string_view(text).substr(first_line(text).size()), {}, 0, remains.gaps);
    }
    return remains;
}

}  // namespace throng::project_file
