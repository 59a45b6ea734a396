#include "engine/import/bvh/hierarchy.h"

#include <fmt/core.h>

#include "engine/import/text.h"

namespace throng::bvh {
namespace {

std::optional<Channel> parse_channel(std::string_view word, int joint) {
    const std::string name = ascii_lower(word);
    if (name.empty() || name[0] < 'x' || name[0] > 'z') {
        return std::nullopt;
    }
    for (const auto& [text, kind] : {std::pair{"position", Channel::Kind::position},
                                     {"rotation", Channel::Kind::rotation},
                                     {"scale", Channel::Kind::scale}}) {
        if (name.substr(1) == text) {
            return Channel{joint, kind, name[0] - 'x'};
        }
    }
    return std::nullopt;
}

/// Keeps the open joint and not a stack of calls, so that any depth is safe.
class HierarchyReader {
public:
    explicit HierarchyReader(Scanner& scanner) : scanner_(scanner) {}

    Result<Hierarchy> read() {
        scanner_.take("hierarchy");
        do {
            if (const Result<> done = read_statement(); !done) {
                return fail(done.error());
            }
        } while (open_ != kNoJoint || !(scanner_.take("motion") || scanner_.at_end()));
        name_joints();
        return std::move(hierarchy_);
    }

private:
    Result<> read_statement() {
        if (scanner_.take("root") || scanner_.take("joint")) {
            const std::string name = scanner_.name();
            return open_joint(name.empty() ? "Joint" : name);
        }
        if (open_ == kNoJoint) {
            return scanner_.unexpected(scanner_.word(),
                                       hierarchy_.skeleton.size() == 0 ? "a BVH file's ROOT" : "MOTION");
        }
        if (scanner_.take("offset")) {
            return read_offset();
        }
        if (scanner_.take("channels")) {
            return read_channels();
        }
        if (scanner_.take("end")) {
            scanner_.name();
            hierarchy_.end_sites.push_back(hierarchy_.skeleton.size());
            return open_joint("");
        }
        if (const std::string_view word = scanner_.word(); word != "}") {
            return scanner_.unexpected(word, "OFFSET, CHANNELS, JOINT, End Site or }");
        }
        open_ = hierarchy_.skeleton.parents[open_];
        return {};
    }

    Result<> open_joint(const std::string& name) {
        if (hierarchy_.skeleton.size() == kMaxJoints) {
            return fail(fmt::format("The skeleton has more than the limit of {} joints.", kMaxJoints),
                        "Export one character, without its helper bones.", {}, scanner_.line());
        }
        if (const std::string_view word = scanner_.word(); word != "{") {
            return scanner_.unexpected(word, "{");
        }
        open_ = hierarchy_.skeleton.add(name, open_, {});
        return {};
    }

    Result<> read_offset() {
        Vec3& offset = hierarchy_.skeleton.rest[open_].position;
        for (float* part : {&offset.x, &offset.y, &offset.z}) {
            const Result<float> value = scanner_.number(scanner_.word());
            if (!value) {
                return fail(value.error());
            }
            *part = *value;
        }
        return {};
    }

    Result<> read_channels() {
        const std::string_view count = scanner_.word();
        if (count.size() != 1 || count[0] < '0' || count[0] > '9') {
            return scanner_.unexpected(count, "a count of 0 to 9 channels");
        }
        for (int index = 0; index < count[0] - '0'; ++index) {
            const std::string_view word = scanner_.word();
            const std::optional<Channel> channel = parse_channel(word, open_);
            if (!channel) {
                return scanner_.unexpected(word, "a channel such as Xrotation");
            }
            hierarchy_.channels.push_back(*channel);
        }
        return {};
    }

    /// End Sites are named last, so that a real "Head_End" keeps its name.
    void name_joints() {
        Skeleton& skeleton = hierarchy_.skeleton;
        UniqueNames names;
        for (std::string& name : skeleton.names) {
            name = name.empty() ? name : names.claim(name);
        }
        for (const int site : hierarchy_.end_sites) {
            skeleton.names[site] = names.claim(skeleton.names[skeleton.parents[site]] + "_End");
        }
    }

    Scanner& scanner_;
    Hierarchy hierarchy_;
    int open_ = kNoJoint;
};

}  // namespace

Result<Hierarchy> read_hierarchy(Scanner& scanner) {
    return HierarchyReader(scanner).read();
}

}  // namespace throng::bvh
