#include "engine/export/names.h"

#include "engine/crowd/cast.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr std::size_t kLongestStem = 80;

bool is_ascii_word(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9');
}

bool is_beyond_ascii(char letter) {
    return static_cast<unsigned char>(letter) >= 0x80;
}

/// Windows keeps these for devices, whatever ending follows.
bool is_device_name(const std::string& stem) {
    const std::string lower = ascii_lower(stem);
    return lower == "con" || lower == "prn" || lower == "aux" || lower == "nul" ||
           (lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt")) && lower[3] >= '0' &&
            lower[3] <= '9');
}

/// Folds the case of ASCII, Latin-1, Greek and Cyrillic letters, as the disks of Windows and macOS do.
std::string folded_name(const std::string& name) {
    std::string folded = ascii_lower(name);
    for (std::size_t at = 0; at + 1 < folded.size(); ++at) {
        if ((folded[at] & 0xE0) == 0xC0) {
            int code = (folded[at] & 0x1F) << 6 | (folded[at + 1] & 0x3F);
            const bool is_capital = (code >= 0xC0 && code <= 0xDE) || (code >= 0x391 && code <= 0x3AB) ||
                                    (code >= 0x410 && code <= 0x42F);
            code += is_capital ? 0x20 : 0;
            folded[at] = static_cast<char>(0xC0 | code >> 6);
            folded[at + 1] = static_cast<char>(0x80 | (code & 0x3F));
        }
    }
    return folded;
}

}  // namespace

std::string file_stem(std::string_view name, std::string_view fallback) {
    std::string stem;
    bool has_gap = false;
    for (const char letter : printable(name)) {
        const bool starts_letter = (letter & 0xC0) != 0x80;
        if (starts_letter && stem.size() + 5 > kLongestStem) {
            break;
        }
        if (is_ascii_word(letter) || is_beyond_ascii(letter) || (letter == '-' && !stem.empty())) {
            stem += has_gap && !stem.empty() ? "_" : "";
            stem += letter;
            has_gap = false;
        } else {
            has_gap = true;
        }
    }
    return stem.empty() ? std::string(fallback) : is_device_name(stem) ? stem + '_' : stem;
}

std::string ascii_stem(std::string_view name, std::string_view fallback) {
    std::string ascii(name);
    std::replace_if(ascii.begin(), ascii.end(), is_beyond_ascii, ' ');
    return file_stem(ascii, fallback);
}

std::string markdown_text(std::string_view text) {
    const std::string clean = printable(text);
    std::string escaped;
    for (std::size_t at = 0; at < clean.size(); ++at) {
        const char letter = clean[at];
        const bool is_in_word =
            at > 0 && at + 1 < clean.size() && is_ascii_word(clean[at - 1]) && is_ascii_word(clean[at + 1]);
        if (letter == '<') {
            escaped += "&lt;";
            continue;
        }
        if (std::string_view("\\`*[]>#&|~").find(letter) != std::string_view::npos ||
            (letter == '_' && !is_in_word)) {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

std::string ExportNames::claim(const std::string& wanted, Id owner) {
    std::string name = wanted;
    const std::string stem = owner ? wanted + '_' + std::to_string(owner.value) : wanted;
    for (int attempt = 1; !taken_.insert(folded_name(name)).second; ++attempt) {
        name = attempt == 1 ? stem : stem + '_' + std::to_string(attempt);
    }
    return name;
}

std::vector<std::string> character_stems(const Cast& cast) {
    ExportNames names;
    // The exports' own files.
    for (const char* reserved : {"scene", "crowd", "main", "manifest", "README"}) {
        names.claim(reserved);
    }
    std::vector<std::string> stems;
    stems.reserve(cast.members.size());
    for (const CastMember& member : cast.members) {
        stems.push_back(names.claim(file_stem(member.character.name, "character"), member.character.id));
    }
    return stems;
}

}  // namespace throng
