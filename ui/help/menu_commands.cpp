#include "ui/help/menu_commands.h"

#include <QQuickItem>

#include "ui/help/fuzzy.h"

namespace throng {
namespace {

/// Of a menu or the menu bar, whose classes Qt keeps private.
std::vector<QObject*> items_of(QObject& container) {
    std::vector<QObject*> items;
    for (int index = 0; index < container.property("count").toInt(); ++index) {
        QQuickItem* item = nullptr;
        QMetaObject::invokeMethod(&container, "itemAt", Q_RETURN_ARG(QQuickItem*, item), Q_ARG(int, index));
        if (item != nullptr) {
            items.push_back(item);
        }
    }
    return items;
}

}  // namespace

void MenuCommands::gather(QObject& menu, const QStringList& menus, bool available,
                          std::vector<Command>& commands) {
    for (QObject* item : items_of(menu)) {
        const QString label = item->property("text").toString();
        const bool enabled = available && item->property("enabled").toBool();
        if (auto* submenu = item->property("subMenu").value<QObject*>()) {
            gather(*submenu, menus + QStringList{label}, enabled, commands);
        } else if (!label.isEmpty()) {
            commands.push_back({item, menus, label, enabled});
        }
    }
}

std::vector<MenuCommands::Command> MenuCommands::all() const {
    std::vector<Command> commands;
    for (const QObject* heading : items_of(*menu_bar_)) {
        gather(*heading->property("menu").value<QObject*>(), {heading->property("words").toString()}, true,
               commands);
    }
    return commands;
}

void MenuCommands::search(const QString& words) {
    // Words in the entry's own text count for more than those in its menus' names.
    constexpr int kWorthOfMenus = 2;
    std::vector<std::pair<int, Command>> scored;
    const bool lists_all = words.trimmed().isEmpty();
    for (const Command& command : all()) {
        const std::optional<int> whole = fuzzy_score(words, command.whole_name());
        if (lists_all && command.available) {
            scored.emplace_back(static_cast<int>(recent_.lastIndexOf(command.whole_name())), command);
        } else if (!lists_all && whole) {
            scored.emplace_back(fuzzy_score(words, command.label).value_or(*whole / kWorthOfMenus), command);
        }
    }
    std::stable_sort(scored.begin(), scored.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, a.second.available) > std::pair(b.first, b.second.available);
    });
    found_.clear();
    std::vector<QVariantList> rows;
    for (const auto& [score, command] : scored) {
        found_.push_back(command);
        rows.push_back({command.label, command.menus.join(" › "), command.item->property("keys"),
                        command.available, command.item->property("checked")});
    }
    found_rows_->set(std::move(rows));
}

bool MenuCommands::canRun(int row) const {
    return row >= 0 && row < std::ssize(found_) && found_[row].available && found_[row].item;
}

void MenuCommands::run(int row) {
    if (!canRun(row)) {
        return;
    }
    const Command command = found_[row];
    recent_.removeAll(command.whole_name());
    recent_.push_back(command.whole_name());
    if (auto* action = command.item->property("action").value<QObject*>()) {
        QMetaObject::invokeMethod(action, "trigger");
    } else {
        QMetaObject::invokeMethod(command.item, "triggered");
    }
}

QVariantList MenuCommands::shortcuts() const {
    QStringList titles;
    QHash<QString, QVariantList> entries;
    for (const Command& command : all()) {
        if (const QString keys = command.item->property("keys").toString(); !keys.isEmpty()) {
            titles.push_back(command.menus.front());
            entries[titles.back()].push_back(QVariantMap{{"label", command.label}, {"keys", keys}});
        }
    }
    titles.removeDuplicates();
    QVariantList groups;
    for (const QString& title : titles) {
        groups.push_back(QVariantMap{{"title", title}, {"entries", entries[title]}});
    }
    return groups;
}

}  // namespace throng
