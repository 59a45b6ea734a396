#include "ui/studio/words.h"

#include <QLocale>

#include <array>

#include "engine/core/files.h"

namespace throng {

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
    return QString::number(seconds, 'f', seconds < 10 ? 2 : 1) + " s";
}

QString speed_text(float speed_m_s) {
    return QString::number(speed_m_s, 'f', 2) + " m/s";
}

QString turn_text(float turn_rad_s) {
    const long rate = std::lround(degrees(turn_rad_s));
    return rate == 0 ? "Straight" : QString::number(std::abs(rate)) + (rate > 0 ? "°/s left" : "°/s right");
}

QString direction_text(const Travel& travel) {
    constexpr float kStillMetresASecond = 0.1F;
    constexpr std::array kEighths{"Forwards",  "Forwards and left",   "To the left",  "Backwards and left",
                                  "Backwards", "Backwards and right", "To the right", "Forwards and right"};
    if (travel.speed_m_s < kStillMetresASecond) {
        return "On the spot";
    }
    return kEighths[(std::lround(wrap_angle(travel.direction) / (kPi / 4)) + 8) % 8];
}

QString slide_text(float slide_m_s) {
    return QString::number(slide_m_s * 100, 'f', 1) + " cm/s";
}

QString activity_text(Activity activity) {
    constexpr std::array kNames{"Idle", "Cycle", "Start", "Stop", "Turn", "Other"};
    return kNames[static_cast<int>(activity)];
}

}  // namespace throng
