#include "ui/studio/words.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>

#include "engine/core/files.h"
#include "engine/document/graphs/graph_queries.h"

namespace throng {

QString translated(const std::string& engine_words) {
    return QCoreApplication::translate(kEngineContext, engine_words.c_str());
}

QString node_text(const Project& project, const Node& node) {
    const std::string title = node_title(project, node);
    const auto is_named_so = [&](const auto& item) { return item.name == title; };
    const bool is_users =
        !node.name.empty() || std::any_of(project.clips.begin(), project.clips.end(), is_named_so) ||
        std::any_of(project.graph.parameters.begin(), project.graph.parameters.end(), is_named_so);
    return is_users ? to_text(title) : translated(title);
}

QString path_text(const std::filesystem::path& path) {
    return to_text(to_utf8(path));
}

std::filesystem::path to_path(const QUrl& url) {
    return from_utf8(url.toLocalFile().toStdString());
}

QString counted(std::size_t count, const QString& noun) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count)) + " " + noun +
           (count == 1 ? "" : "s");
}

QString capitalised(QString phrase) {
    if (!phrase.isEmpty()) {
        phrase[0] = phrase[0].toUpper();
    }
    return phrase;
}

QString seconds_text(float seconds) {
    return QCoreApplication::translate("Words", "%1 s").arg(seconds, 0, 'f', seconds < 10 ? 2 : 1);
}

QString speed_text(float speed_m_s) {
    return QCoreApplication::translate("Words", "%1 m/s").arg(speed_m_s, 0, 'f', 2);
}

QString turn_text(float turn_rad_s) {
    const long rate = std::lround(degrees(turn_rad_s));
    return rate == 0  ? QCoreApplication::translate("Words", "Straight")
           : rate > 0 ? QCoreApplication::translate("Words", "%1°/s left").arg(rate)
                      : QCoreApplication::translate("Words", "%1°/s right").arg(-rate);
}

QString direction_text(const Travel& travel) {
    constexpr float kStillMetresASecond = 0.1F;
    constexpr std::array kEighths{
        QT_TRANSLATE_NOOP("Words", "Forwards"),     QT_TRANSLATE_NOOP("Words", "Forwards and left"),
        QT_TRANSLATE_NOOP("Words", "To the left"),  QT_TRANSLATE_NOOP("Words", "Backwards and left"),
        QT_TRANSLATE_NOOP("Words", "Backwards"),    QT_TRANSLATE_NOOP("Words", "Backwards and right"),
        QT_TRANSLATE_NOOP("Words", "To the right"), QT_TRANSLATE_NOOP("Words", "Forwards and right")};
    if (travel.speed_m_s < kStillMetresASecond) {
        return QCoreApplication::translate("Words", "On the spot");
    }
    const long eighth = (std::lround(wrap_angle(travel.direction) / (kPi / 4)) + 8) % 8;
    return QCoreApplication::translate("Words", kEighths[eighth]);
}

QString slide_text(float slide_m_s) {
    return QCoreApplication::translate("Words", "%1 cm/s").arg(slide_m_s * 100, 0, 'f', 1);
}

QString activity_text(Activity activity) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("Activity", "Idle"),  QT_TRANSLATE_NOOP("Activity", "Cycle"),
        QT_TRANSLATE_NOOP("Activity", "Start"), QT_TRANSLATE_NOOP("Activity", "Stop"),
        QT_TRANSLATE_NOOP("Activity", "Turn"),  QT_TRANSLATE_NOOP("Activity", "Other")};
    return QCoreApplication::translate("Activity", kNames[static_cast<int>(activity)]);
}

}  // namespace throng
