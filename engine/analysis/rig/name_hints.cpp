#include "engine/analysis/rig/name_hints.h"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <string>

namespace throng {
namespace {

/// In lower case, with a space before and after each word, and with no namespace: " left up leg ".
std::string spaced_words(std::string_view name) {
    name = name.substr(name.find_last_of(":|") + 1);
    const auto letter = [name](std::size_t index) {
        return index < name.size() ? static_cast<unsigned char>(name[index]) : 0;
    };
    std::string words = " ";
    for (std::size_t index = 0; index < name.size(); ++index) {
        const bool starts_word = std::isupper(letter(index)) != 0 && (std::islower(letter(index - 1)) != 0 ||
                                                                      std::islower(letter(index + 1)) != 0);
        const bool is_letter = std::isalpha(letter(index)) != 0;
        if ((starts_word || !is_letter) && words.back() != ' ') {
            words += ' ';
        }
        if (is_letter) {
            words += static_cast<char>(std::tolower(letter(index)));
        }
    }
    return words + ' ';
}

bool says(const std::string& words, std::initializer_list<const char*> any) {
    return std::any_of(any.begin(), any.end(),
                       [&words](const char* text) { return words.find(text) != std::string::npos; });
}

}  // namespace

NamedPart named_part(std::string_view name) {
    const std::string words = spaced_words(name);
    if (says(words, {"twist", " roll ", " ik ", " pole", " end ", " nub ", " tip ", " top ", " mch ",
                     " ctrl ", "thumb", "index", "middle", " ring", "pinky", "finger", " toe"})) {
        return NamedPart::helper;
    }
    if (says(words, {"forearm", "fore arm", "lowerarm", "lower arm", "elbow", "knee", "calf", "shin",
                     "lowerleg", "lower leg"})) {
        return NamedPart::limb_middle;
    }
    if (says(words, {"upperarm", "upper arm", "thigh", "up leg", "upperleg", "upper leg"})) {
        return NamedPart::limb_root;
    }
    if (says(words, {"hand ", "wrist ", "foot ", "ankle "})) {
        return NamedPart::limb_end;
    }
    return says(words, {" head "}) ? NamedPart::head : NamedPart::unknown;
}

float named_side(std::string_view name) {
    const std::string words = spaced_words(name);
    return (says(words, {" left", " l "}) ? 1.0F : 0.0F) - (says(words, {" right", " r "}) ? 1.0F : 0.0F);
}

}  // namespace throng
