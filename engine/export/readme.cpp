#include "engine/export/readme.h"

#include <map>
#include <sstream>

#include "engine/export/names.h"
#include "engine/import/text.h"

namespace throng {
namespace {

std::string readme_section(const std::string& heading, std::span<const std::string> lines) {
    std::string text = lines.empty() ? "" : "\n## " + heading + "\n\n";
    for (const std::string& line : lines) {
        text += "- " + markdown_text(line) + '\n';
    }
    return text;
}

/// A credit is set as a block of code, so that it reads exactly as it was entered, addresses included.
std::string credit_block(const std::string& credit) {
    std::string block;
    std::istringstream lines(credit);
    for (std::string line; std::getline(lines, line);) {
        block += "    " + printable(line) + '\n';
    }
    return block;
}

std::string credits_section(const Project& project) {
    std::map<std::string, std::string> names_by_credit;
    for (const Source& source : project.sources) {
        if (!source.built_in()) {
            std::string& names = names_by_credit[source.credit];
            names += (names.empty() ? "" : ", ") + markdown_text(source.data->asset->name);
        }
    }
    std::string text = "\n## Credits\n";
    for (const auto& [credit, names] : names_by_credit) {
        text += credit.empty() ? "" : "\nFor " + names + ":\n\n" + credit_block(credit);
    }
    if (const auto uncredited = names_by_credit.find(""); uncredited != names_by_credit.end()) {
        text += "\nNo credit was entered for " + uncredited->second + ".\n";
    }
    return text + "\nThrong's mannequin, built-in clips, scripts and runtime are under the MIT licence.\n";
}

}  // namespace

void report_absent_characters(const ExportJob& job, Export& made) {
    const std::vector<CastMember>& members = job.bundle->cast.members;
    for (const CharacterEntry& entry : job.project.characters) {
        const auto is_entry = [&](const CastMember& member) { return member.character.id == entry.id; };
        if (entry.source && std::none_of(members.begin(), members.end(), is_entry)) {
            made.report("The character \"" + entry.name + "\" is not exported, as it is not in the crowd.");
        }
    }
}

std::string write_readme(const ExportJob& job, const ExportTarget& target, const Export& made) {
    return "# " + markdown_text(job.name) + "\n\nExported by Throng for " + target.label + ".\n\n" +
           made.instructions + readme_section("Contents", made.contents) +
           readme_section("What this target cannot express", made.left_out) + credits_section(job.project);
}

}  // namespace throng
