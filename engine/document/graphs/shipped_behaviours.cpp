// The behaviours that are compiled into the program, as behaviour_file.h declares them.
#include <sstream>

#include "engine/document/graphs/behaviour_text.h"
#include "engine/document/graphs/roots.h"

namespace throng {

std::string_view shipped_behaviour_texts();

const std::vector<BehaviourEntry>& shipped_behaviours() {
    static const std::vector<BehaviourEntry> shipped = [] {
        std::vector<BehaviourEntry> entries;
        std::istringstream texts{std::string(shipped_behaviour_texts())};
        for (project_file::InputJson json; (texts >> std::ws).peek() == '{' && texts >> json;) {
            entries.push_back(entry_heading(behaviour_text::Part{json}));
            entries.back().text = json.dump();
        }
        return entries;
    }();
    return shipped;
}

Result<AddedRoot> add_shipped_behaviour(Project& project, const std::string& name) {
    if (const Id known = behaviour_named(project.graph, name)) {
        return AddedRoot{known};
    }
    for (const BehaviourEntry& entry : shipped_behaviours()) {
        if (entry.name == name) {
            return add_behaviour_from_text(project, entry.text);
        }
    }
    return fail("No shipped behaviour is called " + excerpt(name) + ".", "Choose one from the library.");
}

}  // namespace throng
