#include "ui/export/video_encoder.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include "engine/core/files.h"

namespace throng {
namespace {

constexpr qint64 kMostWaitingBytes = qint64{128} << 20;

}  // namespace

QString VideoEncoder::program() {
    return QStandardPaths::findExecutable("ffmpeg");
}

VideoEncoder::VideoEncoder(const Settings& settings, const std::function<void(const QString& fault)>& ended) {
    const QFileInfo file(settings.path);
    draft_ = file.dir().absoluteFilePath(
        QString(".throng-%1.%2").arg(QRandomGenerator::global()->generate()).arg(file.suffix()));
    // Queued, as `ended` may destroy this.
    QObject::connect(
        &process_, &QProcess::finished, &mailbox_,
        [this, path = settings.path, ended](int code, QProcess::ExitStatus status) {
            ended(conclude(path, code == 0 && status == QProcess::NormalExit));
        },
        Qt::QueuedConnection);
    QObject::connect(
        &process_, &QProcess::errorOccurred, &mailbox_,
        [this, ended](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                ended(process_.errorString());
            }
        },
        Qt::QueuedConnection);
    const QString size = QString("%1x%2").arg(settings.size.width()).arg(settings.size.height());
    QStringList arguments{"-loglevel",     "error", "-f",          "rawvideo",
                          "-pixel_format", "rgb0",  "-video_size", size};
    arguments << "-framerate" << QString::number(settings.fps) << "-i"
              << "pipe:0";
    // Players take an HD video's colours as BT.709, and few play anything but 4:2:0.
    arguments << "-vf"
              << "scale=out_color_matrix=bt709"
              << "-colorspace"
              << "bt709"
              << "-pix_fmt"
              << "yuv420p";
    arguments << "-crf"
              << "18"
              << "-metadata"
              << "comment=" + settings.credits << "file:" + draft_;
    process_.start(program(), arguments);
}

VideoEncoder::~VideoEncoder() {
    process_.disconnect();
    process_.kill();
    process_.waitForFinished();
    QFile::remove(draft_);
}

void VideoEncoder::add(const QImage& picture) {
    const QImage bytes = picture.convertToFormat(QImage::Format_RGBX8888);
    process_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
}

bool VideoEncoder::is_behind() const {
    return process_.bytesToWrite() > kMostWaitingBytes;
}

QString VideoEncoder::conclude(const QString& path, bool succeeded) {
    if (!succeeded) {
        return "ffmpeg: " + QString::fromUtf8(process_.readAllStandardError()).simplified().left(300);
    }
    std::error_code error;
    std::filesystem::rename(from_utf8(draft_.toStdString()), from_utf8(path.toStdString()), error);
    return error ? QString::fromStdString(error.message()) : QString();
}

}  // namespace throng
