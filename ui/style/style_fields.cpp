#include "ui/style/style_fields.h"

#include "engine/animation/style/style.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr std::array kStyleFields{&StyleSettings::weight, &StyleSettings::amplitude, &StyleSettings::tempo,
                                  &StyleSettings::pace};

}  // namespace

void StyleFields::refresh() {
    const std::shared_ptr<const Style> style = open_style();
    if (!style) {
        return;
    }
    std::transform(kStyleFields.begin(), kStyleFields.end(), values_.begin(),
                   [&](auto field) { return style->settings.*field; });
    std::vector<QVariantList> rows;
    const auto list = [&](int role) {
        rows.push_back({role, translated(role_info(role_at(role)).label), style->mask[role] > 0});
    };
    for (int role = 0; role < kRoleCount; ++role) {
        const int twin = index_of(role_info(role_at(role)).opposite);
        if (twin >= role) {
            list(role);
        }
        if (twin > role) {
            list(twin);
        }
    }
    mask_->set(std::move(rows));
    moves_legs_ = std::any_of(style->mask.begin() + index_of(Role::left_upper_leg), style->mask.end(),
                              [](float share) { return share > 0; });
    Q_EMIT changed();
}

void StyleFields::setValue(int field, float value) {
    edit_style(
        tr("Change the style"), [&](Style& style) { style.settings.*kStyleFields.at(field) = value; },
        QString("style field %1").arg(field));
}

void StyleFields::setMasked(int role, bool masked) {
    edit_style(tr("Change the style's mask"), [&](Style& style) { style.mask.at(role) = masked ? 1 : 0; });
}

}  // namespace throng
