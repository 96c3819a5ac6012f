#include "ui/viewport/picture/image_export.h"

#include "core/text/text.h"

#include <QBuffer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace orrery {

namespace {

Outcome writeNamed(const QString& path, const QByteArray& bytes) {
    return writeAtomically(path, bytes).map_error([&](const QString& cause) { return path + u' ' + cause; });
}

Outcome writePng(const QString& path, const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return writeNamed(path, buffer.data());
}

QString numberedPath(const QString& path, std::int64_t tick) {
    const QRegularExpressionMatch place = QRegularExpression(R"((##+|%0?(\d?)d(?![a-z]))(?=[^/]*$))").match(path);
    if (!place.hasMatch()) {
        return path.chopped(4) + QStringLiteral("-%1").arg(tick, 4, 10, QChar(u'0')) + path.right(4);
    }
    const qsizetype digits = place.captured().startsWith(u'#') ? place.capturedLength() : place.captured(2).toInt();
    return QString(path).replace(place.capturedStart(), place.capturedLength(),
                                 QString::number(tick).rightJustified(digits, u'0'));
}

/// Pipes pictures to ffmpeg, which writes into a folder of its own until it has finished.
class Encoder {
public:
    Outcome start(const QString& path, const QSize& size, double fps) {
        const QString program = QStandardPaths::findExecutable("ffmpeg");
        if (program.isEmpty()) {
            return failure(Text::tr("a video needs the program ffmpeg, which was not found. Install it (on Debian: apt "
                                    "install ffmpeg), or write PNG pictures instead"));
        }
        if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly)) {
            return failure(path + u' ' + Text::tr("cannot be written: %1").arg(trial.errorString()));
        }
        const QString extension = QFileInfo(path).suffix().toLower();
        output_ = folder_.filePath("video." + extension);
        // Video wants even sides, and players slow down a GIF of more than 50 frames a second.
        QStringList encoding{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "20"};
        if (extension == u"gif") {
            encoding = QStringList{"-vf", QString(fps > 50 ? "fps=30," : "") +
                                              "split[a][b];[a]palettegen[p];[b][p]paletteuse"};
        } else if (extension == u"webm") {
            encoding << "-b:v" << "0" << "-deadline" << "realtime";
        }
        process_.start(program, QStringList{"-v", "error", "-f", "rawvideo", "-pix_fmt", "rgb0", "-s",
                                            QStringLiteral("%1x%2").arg(size.width()).arg(size.height()), "-r",
                                            QString::number(fps, 'g', 10), "-i", "-"} +
                                    encoding + QStringList(output_));
        return process_.waitForStarted() ? Outcome() : failed();
    }

    ~Encoder() {
        process_.kill();
        process_.waitForFinished();
    }

    Outcome add(const QImage& image) {
        const QImage raw = image.convertToFormat(QImage::Format_RGBX8888);
        process_.write(reinterpret_cast<const char*>(raw.constBits()), raw.sizeInBytes());
        while (process_.bytesToWrite() > 0 && process_.waitForBytesWritten(-1)) {
        }
        return process_.state() == QProcess::Running ? Outcome() : failed();
    }

    Outcome finish(const ImageExport& imageExport) {
        process_.closeWriteChannel();
        while (process_.state() == QProcess::Running && !process_.waitForFinished(100)) {
            if (!imageExport.progress(0.99)) {
                return failure(Text::tr("cancelled"));
            }
        }
        QFile video(output_);
        const bool isWhole = process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0 &&
                             video.open(QIODevice::ReadOnly);
        return isWhole ? writeNamed(imageExport.path, video.readAll()) : failed();
    }

private:
    Outcome failed() {
        return failure(Text::tr("ffmpeg failed: %1")
                           .arg(oneLine(QString::fromUtf8(process_.readAllStandardError()).simplified(), 300)));
    }

    QTemporaryDir folder_;
    QProcess process_;
    QString output_;
};

} // namespace

bool isVideo(const QString& path) {
    return QStringList{"mp4", "webm", "gif"}.contains(QFileInfo(path).suffix().toLower());
}

Outcome writePictures(const CompiledScene& compiled, Snapshot snapshot, const Theme& theme,
                      const ImageExport& imageExport) {
    const Record& values = compiled.scene().settings();
    if (!imageExport.frames && !isVideo(imageExport.path)) {
        return takeSnapshot(compiled, snapshot, theme).and_then([&](const QImage& image) {
            return writePng(imageExport.path, image);
        });
    }

    const TickRange frames =
        imageExport.frames.value_or(TickRange{0, static_cast<std::int64_t>(values[settings::length])});
    std::optional<Encoder> encoder;
    Outcome outcome = isVideo(imageExport.path)
                          ? encoder.emplace().start(imageExport.path, snapshot.size, values[settings::fps])
                          : Outcome();
    PanePainter painter;
    for (std::int64_t tick = frames.first; outcome && tick <= frames.last; ++tick) {
        if (!imageExport.progress(static_cast<double>(tick - frames.first) /
                                  static_cast<double>(frames.last - frames.first + 1))) {
            return failure(Text::tr("cancelled"));
        }
        snapshot.moment = Moment::atTick(static_cast<double>(tick), values[settings::fps]);
        outcome = takeSnapshot(compiled, snapshot, theme, painter).and_then([&](const QImage& image) {
            return encoder ? encoder->add(image) : writePng(numberedPath(imageExport.path, tick), image);
        });
    }
    return outcome && encoder ? encoder->finish(imageExport) : outcome;
}

} // namespace orrery
