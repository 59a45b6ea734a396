#pragma once

#include <QImage>
#include <QProcess>

#include <functional>

namespace throng {

/// Feeds pictures to ffmpeg, which writes beside the file, so that the file is replaced only by a whole
/// video. Destroying it before the end leaves nothing behind.
class VideoEncoder {
public:
    /// Empty where ffmpeg is not installed.
    static QString program();

    struct Settings {
        QString path;  ///< Its ending chooses the format.
        QSize size;    ///< Even both ways.
        int fps = 30;
        QString credits;
    };

    /// `ended` is called once, with what went wrong or with nothing, unless this is destroyed first.
    VideoEncoder(const Settings& settings, const std::function<void(const QString& fault)>& ended);
    ~VideoEncoder();
    VideoEncoder(const VideoEncoder&) = delete;
    VideoEncoder& operator=(const VideoEncoder&) = delete;

    void add(const QImage& picture);
    /// It has pictures enough waiting, and more would only fill the memory.
    bool is_behind() const;
    void finish() { process_.closeWriteChannel(); }

private:
    QString conclude(const QString& path, bool succeeded);

    QString draft_;
    QProcess process_;
    QObject mailbox_;
};

}  // namespace throng
