#include "ui/style/style_list.h"

#include "engine/animation/style/built_in_styles.h"
#include "engine/document/styles/style_edits.h"
#include "ui/library/library.h"
#include "ui/studio/words.h"
#include "ui/style/style_footage.h"

namespace throng {

StyleList::StyleList(QObject* parent) : StylePage(parent), pictures_(std::make_unique<StylePictures>()) {
    connect(this, &StyleList::viewChanged, this, &StyleList::refresh, Qt::QueuedConnection);
}

StyleList::~StyleList() = default;

void StyleList::refresh() {
    if (!active_ || shelf() == nullptr) {
        return;
    }
    const std::vector<StyleWeight>& worn = project().crowd.manner.styles;
    std::vector<QVariantList> rows;
    for (const std::string& name : style_names(project())) {
        QStringList detail{own_style(project(), name) == nullptr ? tr("Built in")
                           : built_in_style(name)                ? tr("Built in, edited")
                                                                 : tr("Your own")};
        if (const Parameter* property = mood_property(project().graph, name)) {
            detail << tr("follows %1").arg(to_text(property->name));
        }
        const auto on_crowd =
            std::find_if(worn.begin(), worn.end(), [&](const StyleWeight& one) { return one.name == name; });
        if (on_crowd != worn.end()) {
            detail << tr("on %1% of the crowd").arg(qRound(100 * on_crowd->share));
        }
        rows.push_back(
            {static_cast<int>(Library::StyleRow), to_text(name), detail.join(" · "),
             pictures_->of(name, style_named(project(), name), {body_color_, left_color_, right_color_}),
             on_crowd != worn.end(), QString(), to_text(name) == shelf()->open_name()});
    }
    rows_->set(std::move(rows));
}

}  // namespace throng
