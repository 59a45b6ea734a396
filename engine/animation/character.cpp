#include "engine/animation/character.h"

#include "engine/core/random.h"

namespace throng {

bool shows_part(const Character& character, const std::string& part, int agent) {
    for (std::size_t index = 0; index < character.part_choices.size(); ++index) {
        const PartChoice& choice = character.part_choices[index];
        const auto found = std::find(choice.begin(), choice.end(), part);
        if (found != choice.end()) {
            const int options = std::max(static_cast<int>(choice.size()), 2);
            return Random(index, agent).below(options) == found - choice.begin();
        }
    }
    return true;
}

}  // namespace throng
