#include "ui/library/library.h"

#include <QCollator>

#include "engine/document/library.h"
#include "engine/document/locomotion.h"
#include "ui/library/clip_slides.h"
#include "ui/library/items.h"
#include "ui/library/thumbnails.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kGatherPicturesMs = 150;

bool contains(const std::vector<Id>& ids, Id id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

}  // namespace

Library::Library(QObject* parent) : ViewModel(parent) {
    const auto repaint_soon = [this] {
        if (!repaint_.isActive()) {
            repaint_.start(kGatherPicturesMs);
        }
    };
    thumbnails_ = std::make_unique<Thumbnails>(repaint_soon);
    slides_ = std::make_unique<ClipSlides>(repaint_soon);
    repaint_.setSingleShot(true);
    connect(&repaint_, &QTimer::timeout, this, &Library::refresh);
    connect(this, &Library::viewChanged, this, [this] { repaint_.start(0); });
}

Library::~Library() = default;

void Library::refresh() {
    if (studio() == nullptr || !body_color_.isValid()) {
        return;
    }
    thumbnails_->set_colors({body_color_, left_color_, right_color_});
    thumbnails_->keep_only(project());
    has_own_clips_ = std::any_of(project().clips.begin(), project().clips.end(), [&](const ClipEntry& clip) {
        return !find_by_id(project().sources, clip.source)->built_in();
    });
    lines_.clear();
    add_group(tr("Characters"), character_lines(), true);
    add_group(tr("Props"), prop_lines(), true);
    add_clip_groups();
    publish();
}

bool Library::matches(const QString& text) const {
    const QStringList words = search_.split(' ', Qt::SkipEmptyParts);
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::pair<float, QString> Library::sorted_measure(const ClipEntry& clip) {
    if (order_ == BySlide) {
        const float slide_m_s = slides_->of(project(), clip);
        return {-slide_m_s, tr("Slides %1").arg(slide_text(slide_m_s))};
    }
    const Travel travel = estimated_travel(clip, take_of(project(), clip).measures);
    if (order_ == ByTurn) {
        return {travel.turn_rad_s, turn_text(travel.turn_rad_s)};
    }
    return {order_ == BySpeed ? travel.speed_m_s : 0, speed_text(travel.speed_m_s)};
}

std::vector<Library::Line> Library::character_lines() {
    std::vector<Line> lines;
    for (const CharacterEntry& character : project().characters) {
        if (const QString name = to_text(character.name); matches(name)) {
            const Source* source = find_by_id(project().sources, character.source);
            const QString kind = source == nullptr                 ? tr("Built in")
                                 : source->data->body.rig.humanoid ? tr("Humanoid")
                                                                   : tr("Plays its own clips");
            lines.push_back({CharacterRow,
                             character.id,
                             name,
                             kind,
                             character.in_crowd,
                             {},
                             thumbnails_->of_character(project(), character)});
        }
    }
    return lines;
}

std::vector<Library::Line> Library::prop_lines() {
    std::vector<Line> lines;
    for (const Source& source : project().sources) {
        if (const QString name = to_text(source.data->asset->name); source.data->is_prop() && matches(name)) {
            lines.push_back({PropRow, source.id, name, tr("Prop"), false, {}, thumbnails_->of_prop(source)});
        }
    }
    return lines;
}

void Library::add_clip_groups() {
    std::map<Id, LocomotionUse> uses = locomotion_uses(project());
    std::vector<Line> loose;
    std::vector<Line> built_in;
    std::map<QString, std::vector<Line>> packs;  // A file of many takes would bury the other clips.
    for (const ClipEntry& clip : project().clips) {
        const Take take = take_of(project(), clip);
        const Asset& asset = *take.source.data->asset;
        const QString name = to_text(clip.name);
        const QString file = take.source.built_in() ? QString() : to_text(asset.name);
        const QStringList tags = tag_names(clip);
        if (!matches(name + " " + file + " " + tags.join(' '))) {
            continue;
        }
        const auto [rank, measure] = sorted_measure(clip);
        const QStringList detail =
            QStringList{measure, seconds_text(kept_time(clip, take.measures).duration_s())} + tags;
        const LocomotionUse& use = uses[clip.id];
        std::vector<Line>& group = take.source.built_in()   ? built_in
                                   : asset.clips.size() > 1 ? packs[file]
                                                            : loose;
        group.push_back({ClipRow, clip.id, name, detail.join(" · "), use.used, to_text(use.reason),
                         thumbnails_->of_clip(project(), clip), rank});
    }
    add_group(tr("Clips"), std::move(loose), true);
    for (auto& [file, lines] : packs) {
        add_group(tr("Clips of %1").arg(file), std::move(lines), true);
    }
    add_group(tr("Built-in clips"), std::move(built_in), !has_own_clips_);
}

void Library::add_group(const QString& title, std::vector<Line> lines, bool unfolded_at_first) {
    if (lines.empty()) {
        return;
    }
    const auto chosen = unfolded_.find(title);
    const bool holds_selection = std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
        return contains(studio()->selection(), line.id);
    });
    const bool unfolded = !search_.isEmpty() ||
                          (chosen != unfolded_.end() ? chosen->second : unfolded_at_first || holds_selection);
    const auto used = std::count_if(lines.begin(), lines.end(), [](const Line& line) { return line.used; });
    const QString count = lines.front().kind == PropRow ? QString::number(lines.size())
                                                        : tr("%1 of %2 in use").arg(used).arg(lines.size());
    lines_.push_back({HeadingRow, {}, title, count, unfolded});
    if (!unfolded) {
        return;
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::stable_sort(lines.begin(), lines.end(), [&](const Line& a, const Line& b) {
        return a.rank != b.rank ? a.rank < b.rank : collator(a.name, b.name);
    });
    lines_.insert(lines_.end(), lines.begin(), lines.end());
}

void Library::publish() {
    std::vector<QVariantList> rows;
    int current = -1;
    for (const Line& line : lines_) {
        if (line.id && line.id == studio()->selected()) {
            current = static_cast<int>(rows.size());
        }
        rows.push_back({static_cast<int>(line.kind), line.name, line.detail, line.used, line.reason,
                        line.picture, contains(studio()->selection(), line.id)});
    }
    rows_->set(std::move(rows));
    Q_EMIT changed();
    if (std::exchange(current_row_, current) != current) {
        Q_EMIT currentRowChanged();
    }
}

void Library::click(int row, int modifiers) {
    const Line line = lines_.at(row);
    if (line.kind == HeadingRow) {
        unfolded_[line.name] = !line.used;
        refresh();
        return;
    }
    const auto anchor =
        std::find_if(lines_.begin(), lines_.end(), [&](const Line& other) { return other.id == anchor_; });
    std::vector<Id> ids;
    if ((modifiers & Qt::ControlModifier) != 0) {
        ids = studio()->selection();
    }
    if ((modifiers & Qt::ShiftModifier) != 0 && anchor_ && anchor != lines_.end()) {
        const int from = static_cast<int>(anchor - lines_.begin());
        for (int index = std::min(from, row); index <= std::max(from, row); ++index) {
            if (!contains(ids, lines_[index].id)) {
                ids.push_back(lines_[index].id);
            }
        }
    } else {
        anchor_ = line.id;
        if (std::erase(ids, line.id) == 0) {
            ids.push_back(line.id);
        }
    }
    studio()->select(std::move(ids));
}

void Library::moveSelection(int step) {
    for (int row = current_row_ + step; row >= 0 && row < rows_->count(); row += step) {
        if (lines_[row].kind != HeadingRow) {
            click(row, Qt::NoModifier);
            return;
        }
        if (!lines_[row].used) {
            click(row, Qt::NoModifier);
            moveSelection(step);
            return;
        }
    }
}

void Library::selectAllClips() {
    std::vector<Id> ids;
    for (const Line& line : lines_) {
        if (line.kind == ClipRow) {
            ids.push_back(line.id);
        }
    }
    studio()->select(std::move(ids));
}

void Library::toggleUse(int row) {
    const Line line = lines_.at(row);
    if (line.kind == CharacterRow) {
        studio()->edit(
            line.used ? tr("Take out of the crowd") : tr("Put in the crowd"),
            [&](Project& edited) { find_by_id(edited.characters, line.id)->in_crowd = !line.used; });
    } else if (line.kind == ClipRow) {
        studio()->edit(
            line.used ? tr("Take out of locomotion") : tr("Put in locomotion"),
            [&](Project& edited) { find_by_id(edited.clips, line.id)->corrections.locomotion = !line.used; });
    }
}

QVariantList Library::carriedFrom(int row) const {
    const Id held = lines_.at(row).id;
    if (find_by_id(project().sources, held) != nullptr) {
        return {to_int(held)};
    }
    QVariantList clips;
    for (const Id id : contains(studio()->selection(), held) ? studio()->selection() : std::vector{held}) {
        if (find_by_id(project().clips, id) != nullptr) {
            clips.push_back(to_int(id));
        }
    }
    return clips;
}

void Library::restoreBuiltInClips() {
    studio()->edit(tr("Restore the built-in clips"), restore_built_in_clips);
}

}  // namespace throng
