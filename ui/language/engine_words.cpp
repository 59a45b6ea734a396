#include "ui/language/engine_words.h"

#include <iomanip>
#include <set>
#include <sstream>

#include "engine/animation/muscles.h"
#include "engine/animation/style/emotion.h"
#include "engine/document/templates/templates.h"
#include "engine/export/export.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/transition.h"
#include "engine/matching/match_report.h"
#include "engine/runtime/bundle.h"
#include "engine/workspace/job_names.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

using Words = std::set<std::string>;

void add_words(Words& words, const std::vector<PropertyType>& properties) {
    for (const PropertyType& property : properties) {
        words.insert({property.label, property.help});
        for (const Choice& choice : property.choices) {
            words.insert(choice.label);
        }
    }
}

void add_words(Words& words, const std::vector<TableType>& tables) {
    for (const TableType& table : tables) {
        words.insert({table.label, table.help});
        add_words(words, table.columns);
    }
}

void add_words(Words& words, const Ports& ports) {
    for (const std::vector<Port>* side : {&ports.inputs, &ports.outputs}) {
        for (const Port& port : *side) {
            words.insert(port.label);
        }
    }
}

void add_words(Words& words, const NodeType& type) {
    words.insert({type.label, type.help, type.category});
    add_words(words, type.properties);
    add_words(words, type.tables);
    add_words(words, ports_of(type, {.type = type.key}, {}));
    // Each choice may bring other ports.
    for (const PropertyType& property : type.properties) {
        for (const Choice& choice : property.choices) {
            add_words(words,
                      ports_of(type, {.type = type.key, .properties = {{property.key, choice.key}}}, {}));
        }
    }
}

}  // namespace

std::string engine_words_source() {
    Words words(job_name::kAll.begin(), job_name::kAll.end());
    for (const NodeType& type : built_in_nodes().types()) {
        add_words(words, type);
    }
    add_words(words, action_tables());
    words.insert(kCostTermLabels.begin(), kCostTermLabels.end());
    for (const DataTypeInfo& type : kDataTypes) {
        words.insert(type.label);
    }
    for (const SceneTemplate& known : scene_templates()) {
        words.insert({known.label, known.description});
    }
    for (int role = 0; role < kRoleCount; ++role) {
        words.insert(role_info(role_at(role)).label);
    }
    for (const Muscle& muscle : muscles()) {
        words.insert({std::string(muscle.label), std::string(muscle.group)});
    }
    for (const WheelEmotion& emotion : kWheelEmotions) {
        words.emplace(emotion.style);
    }
    for (const ExportTarget& target : export_targets()) {
        words.insert({target.label, target.summary});
    }
    words.erase("");

    std::ostringstream source;
    for (const std::string& text : words) {
        std::ostringstream literal;
        literal << std::quoted(text);
        source << "QT_TRANSLATE_NOOP(\"" << kEngineContext << "\", "
               << to_text(literal.str()).replace('\n', "\\n").toStdString() << ");\n";
    }
    return source.str();
}

}  // namespace throng
