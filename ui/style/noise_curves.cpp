#include "ui/style/noise_curves.h"

#include "engine/animation/style/noise.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kShownForFitted = 1.5F;
constexpr float kCentimetresInLeg = 85;  ///< Of an adult.

QString channel_name(int channel) {
    const int part = channel / 3;
    if (part == kHipsShift) {
        const std::array ways{NoiseCurves::tr("sideways"), NoiseCurves::tr("up and down"),
                              NoiseCurves::tr("back and forth")};
        return NoiseCurves::tr("Hips, shifting %1").arg(ways[channel % 3]);
    }
    // Below the shoulder an arm's axes are those of the T-pose, in which it lies along x.
    const Role role = role_at(part);
    const bool in_arm = role == Role::left_lower_arm || role == Role::right_lower_arm ||
                        role == Role::left_hand || role == Role::right_hand;
    const std::array turns{in_arm ? NoiseCurves::tr("twisting") : NoiseCurves::tr("back and forth"),
                           in_arm ? NoiseCurves::tr("bending") : NoiseCurves::tr("turning"),
                           NoiseCurves::tr("sideways")};
    return QString("%1, %2").arg(translated(role_info(role).label), turns[channel % 3]);
}

qreal reach_of(const QPolygonF& line) {
    const QRectF box = line.boundingRect();
    return std::max({-box.top(), box.bottom(), 1e-6});
}

qreal residual_of(const QPolygonF& signal, const QPolygonF& fit) {
    qreal left = 0;
    qreal whole = 0;
    for (qsizetype sample = 0; sample < std::min(signal.size(), fit.size()); ++sample) {
        left += std::pow(signal[sample].y() - fit[sample].y(), 2);
        whole += std::pow(signal[sample].y(), 2);
    }
    return whole > 0 ? std::sqrt(left / whole) : -1;
}

}  // namespace

void NoiseCurves::refresh() {
    if (std::exchange(traced_name_, shelf()->open_name()) != shelf()->open_name()) {
        channel_ = -1;
    }
    if (const std::shared_ptr<const Style> style = open_style()) {
        list_channels(*style);
        trace(*style);
        Q_EMIT changed();
    }
}

void NoiseCurves::list_channels(const Style& style) {
    std::array<float, kStyleChannels> power{};
    for (const NoiseOctave& octave : style.octaves) {
        for (const NoiseKnot& knot : std::span(style.knots).subspan(octave.first_knot, octave.knot_count)) {
            power[octave.channel] += square(knot.value) / static_cast<float>(octave.knot_count);
        }
    }
    channels_.clear();
    for (int channel = 0; channel < kStyleChannels; ++channel) {
        if (power[channel] > 0 && style.mask[channel / 3 == kHipsShift ? 0 : channel / 3] > 0) {
            channels_ << channel;
        }
    }
    std::stable_sort(channels_.begin(), channels_.end(), [&](int a, int b) { return power[a] > power[b]; });
    channel_ = channels_.contains(channel_) ? channel_ : channels_.value(0, -1);
    QStringList names;
    std::transform(channels_.begin(), channels_.end(), std::back_inserter(names), channel_name);
    if (std::exchange(channel_names_, names) != names) {
        Q_EMIT channelsChanged();
    }
}

void NoiseCurves::trace(const Style& style) {
    const bool is_shift = channel_ / 3 == kHipsShift;
    const float scale = is_shift ? kCentimetresInLeg : degrees(1);
    unit_ = is_shift ? tr(" cm") : QString("°");
    fitted_s_ = style.settings.noise_s;
    shown_s_ = std::max(kShownForFitted * fitted_s_, 1.0);
    QPolygonF flat;
    for (int sample = 0; sample <= shown_s_ * kNoiseHz; ++sample) {
        flat << QPointF(static_cast<qreal>(sample) / kNoiseHz, 0);
    }
    QPolygonF plain_fit = fit_line_ = flat;
    std::vector<QVariantList> rows;
    for (const NoiseOctave& octave : style.octaves) {
        while (channel_ >= 0 && rows.size() <= octave.level) {
            rows.push_back({plot_line(flat), 1.0, 0.0, style.gains[rows.size()]});
        }
        if (std::cmp_not_equal(octave.channel, channel_)) {
            continue;
        }
        const float gain = style.gains[octave.level];
        QPolygonF line = flat;
        qreal reach = 1e-6;
        for (qsizetype sample = 0; sample < line.size(); ++sample) {
            const qreal value =
                scale * octave_value(style, octave, draw_noise(0, line[sample].x(), style.settings.noise_s));
            reach = std::max(reach, std::abs(value));
            plain_fit[sample].ry() += value;
            fit_line_[sample].ry() += line[sample].ry() = gain * value;
        }
        rows[octave.level] = {plot_line(line), reach, (octave.knot_count - 1) / fitted_s_, gain};
    }
    octaves_->set(std::move(rows));
    signal_line_.clear();
    const std::size_t samples = style.signal.size() / kStyleChannels;
    for (std::size_t sample = 0; channel_ >= 0 && sample < samples; ++sample) {
        signal_line_ << QPointF(static_cast<qreal>(sample) / kNoiseHz,
                                scale * style.signal[channel_ * samples + sample]);
    }
    reach_ = std::max({reach_of(signal_line_), reach_of(fit_line_), reach_of(plain_fit)});
    residual_ = residual_of(signal_line_, plain_fit);
}

void NoiseCurves::set_channel(int index) {
    channel_ = channels_.value(index, -1);
    refresh();
}

void NoiseCurves::setGain(int level, float gain) {
    edit_style(
        tr("Change an octave's gain"), [&](Style& style) { style.gains.at(level) = gain; },
        QString("octave %1").arg(level));
}

}  // namespace throng
