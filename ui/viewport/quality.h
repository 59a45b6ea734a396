// How much a view may spend on a frame, and how that follows the time that frames really take.
#pragma once

#include <array>
#include <vector>

namespace throng {

inline constexpr float kEveryPixel = 100;

struct Quality {
    int triangles = 0;  ///< Of figures in a frame, shadows apart.
    /// The most pixels drawn along each unit of the window, which a screen at scale 2 shows with two.
    float density = kEveryPixel;
    bool antialiased = false;
    bool cast_shadows = false;  ///< Otherwise figures stand on blobs.
    /// Without it every figure is drawn at its finest, in view or not: the benchmark's yardstick.
    bool reduces = true;
};

inline constexpr std::array<Quality, 6> kQualities{{
    {22'000, 0.75F, false, false},
    {32'000, 1, false, false},
    {48'000, kEveryPixel, false, false},
    {150'000, kEveryPixel, true, true},
    {800'000, kEveryPixel, true, true},
    {5'000'000, kEveryPixel, true, true},
}};
inline constexpr int kFirstSoftwareQuality = 2;
inline constexpr int kBestQuality = static_cast<int>(kQualities.size()) - 1;

/// Picks one of `kQualities`. It steps down after a second of slow frames, and up only after a longer run
/// of quick ones. A step that proved too slow waits ever longer for its next try, so nothing flickers.
class QualityGovernor {
public:
    /// A software renderer starts lower and accepts slower frames than a GPU.
    explicit QualityGovernor(bool software);

    /// `seconds` is from the start of a frame's work until it was on screen.
    void add_frame(float seconds);
    int level() const { return level_; }
    /// How long to wait after a frame before starting the next. A software renderer works on the cores
    /// that the simulation and the window need, so it rests, and longer while it `yields` to an editor.
    float rest_s(float frame_s, bool yields) const;

private:
    void judge(float typical_s, float span_s);

    bool software_;
    int level_;
    std::vector<float> frames_s_;  ///< Since the last judgement.
    float quick_for_s_ = 0;
    std::array<int, kQualities.size()> failures_{};
};

}  // namespace throng
