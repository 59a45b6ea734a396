#include "engine/animation/compression.h"

#include <array>
#include <bit>
#include <cstring>

namespace throng {
namespace {

/// A key's numbers: the rotation's four, then the position's three.
constexpr int kKeyNumbers = 7;
using KeyNumbers = std::array<float, kKeyNumbers>;

/// Grids are powers of two, on which floats are exact.
constexpr int kFinestExponent = 24;
/// In a channel's header, in place of an exponent: its integers are the floats' own bits.
constexpr std::uint8_t kNoGrid = 255;

/// One number of one joint, over all frames. Integers wrap, so any of them can be a difference of others.
struct ChannelHeader {
    std::uint32_t first = 0;
    std::uint32_t first_change = 0;
    std::uint8_t exponent = 0;  ///< The grid's step is 2 to the minus this.
    std::uint8_t bits = 0;      ///< Of each later frame's second difference, with its sign in the lowest.
    std::uint16_t unused = 0;
};

float number_at(const Clip& clip, int frame, int channel) {
    return std::bit_cast<KeyNumbers>(clip.frame(frame)[channel / kKeyNumbers])[channel % kKeyNumbers];
}

void set_number(Clip& clip, int frame, int channel, float value) {
    std::memcpy(reinterpret_cast<std::byte*>(clip.frame(frame).data()) + channel * sizeof value, &value,
                sizeof value);
}

void round_channel(Clip& clip, int channel, float most_step) {
    bool changes = false;
    for (int frame = 1; frame < clip.frame_count() && !changes; ++frame) {
        changes = number_at(clip, frame, channel) != number_at(clip, 0, channel);
    }
    const float step = std::ldexp(1.0F, std::max(std::ilogb(most_step), -kFinestExponent));
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const float value = number_at(clip, changes ? frame : 0, channel);
        // Adding 0 turns -0, which no grid holds, into 0.
        set_number(clip, frame, channel, (changes ? std::round(value / step) * step : value) + 0.0F);
    }
}

std::uint32_t to_integer(float value, int exponent) {
    return exponent == kNoGrid ? std::bit_cast<std::uint32_t>(value)
                               : static_cast<std::uint32_t>(static_cast<int>(std::ldexp(value, exponent)));
}

/// The coarsest grid that holds all the values.
std::uint8_t grid_of(std::span<const float> values) {
    int exponent = 0;
    for (const float value : values) {
        while (exponent <= kFinestExponent && std::fmod(std::ldexp(value, exponent), 1.0F) != 0) {
            ++exponent;
        }
    }
    const bool fits = std::all_of(values.begin(), values.end(), [&](float value) {
        return std::abs(std::ldexp(value, exponent)) < 1 << 30 && !(value == 0 && std::signbit(value));
    });
    return exponent <= kFinestExponent && fits ? static_cast<std::uint8_t>(exponent) : kNoGrid;
}

void pack_channel(std::span<const float> values, std::string& packed) {
    ChannelHeader header{.exponent = grid_of(values)};
    const auto integer = [&](std::size_t frame) { return to_integer(values[frame], header.exponent); };
    header.first = integer(0);
    header.first_change = values.size() > 1 ? integer(1) - integer(0) : 0;
    std::vector<std::uint32_t> codes;
    for (std::size_t frame = 2; frame < values.size(); ++frame) {
        const std::uint32_t bend = integer(frame) - 2 * integer(frame - 1) + integer(frame - 2);
        codes.push_back(bend << 1 ^ (0 - (bend >> 31)));
        header.bits = std::max(header.bits, static_cast<std::uint8_t>(std::bit_width(codes.back())));
    }
    packed.append(reinterpret_cast<const char*>(&header), sizeof header);
    std::uint64_t window = 0;
    int held = 0;
    for (const std::uint32_t code : codes) {
        window |= std::uint64_t{code} << held;
        for (held += header.bits; held >= 8; held -= 8, window >>= 8) {
            packed += static_cast<char>(window);
        }
    }
    packed.append(held > 0 ? 1 : 0, static_cast<char>(window));
}

bool unpack_channel(std::string_view& packed, int channel, Clip& clip) {
    ChannelHeader header;
    if (packed.size() < sizeof header) {
        return false;
    }
    std::memcpy(&header, packed.data(), sizeof header);
    packed.remove_prefix(sizeof header);
    const int frames = clip.frame_count();
    const std::uint64_t size = (std::uint64_t{header.bits} * std::max(frames - 2, 0) + 7) / 8;
    if (header.bits > 32 || size > packed.size()) {
        return false;
    }
    const float step = std::ldexp(1.0F, -header.exponent);
    std::uint32_t integer = header.first;
    std::uint32_t change = header.first_change;
    std::uint64_t window = 0;
    for (int frame = 0, held = 0; frame < frames; ++frame, integer += change) {
        set_number(clip, frame, channel,
                   header.exponent == kNoGrid ? std::bit_cast<float>(integer)
                                              : static_cast<float>(static_cast<int>(integer)) * step);
        if (frame > 0 && frame + 1 < frames) {
            for (; held < header.bits; held += 8, packed.remove_prefix(1)) {
                window |= std::uint64_t{static_cast<std::uint8_t>(packed.front())} << held;
            }
            const auto code = static_cast<std::uint32_t>(window & ((std::uint64_t{1} << header.bits) - 1));
            change += code >> 1 ^ (0 - (code & 1));
            window >>= header.bits;
            held -= header.bits;
        }
    }
    return true;
}

}  // namespace

void round_keys(Clip& clip, const Skeleton& skeleton, float tolerance_m) {
    if (!(tolerance_m > 0)) {
        return;
    }
    // How far each joint's turn carries, and the longest chain that it is in.
    std::vector<float> reach(skeleton.size(), kSkinDistance);
    std::vector<int> chain(skeleton.size(), 1);
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
            for (int frame = 0; frame < clip.frame_count(); ++frame) {
                reach[parent] =
                    std::max(reach[parent], reach[joint] + length(clip.frame(frame)[joint].position));
            }
            chain[parent] = std::max(chain[parent], chain[joint] + 1);
        }
    }
    std::vector<int> depth(skeleton.size(), 0);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        depth[joint] = parent == kNoJoint ? 0 : depth[parent] + 1;
        // The joints of a chain share the error. A quaternion that is off by at most a step moves a point by
        // under four steps for each metre, and a position is off by under one.
        const float share =
            std::min(tolerance_m, kMostClipTolerance) / 2 / static_cast<float>(depth[joint] + chain[joint]);
        for (int number = 0; number < kKeyNumbers; ++number) {
            round_channel(clip, joint * kKeyNumbers + number,
                          number < 4 ? 0.8F * share / (4 * reach[joint]) : 0.2F * share);
        }
    }
}

std::string pack_keys(const Clip& clip) {
    std::string packed;
    std::vector<float> values(clip.frame_count());
    for (int channel = 0; channel < clip.joint_count * kKeyNumbers && !values.empty(); ++channel) {
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            values[frame] = number_at(clip, frame, channel);
        }
        pack_channel(values, packed);
    }
    return packed;
}

bool unpack_keys(std::string_view packed, Clip& clip) {
    for (int channel = 0; channel < clip.joint_count * kKeyNumbers; ++channel) {
        if (!unpack_channel(packed, channel, clip)) {
            return false;
        }
    }
    return packed.empty();
}

}  // namespace throng
