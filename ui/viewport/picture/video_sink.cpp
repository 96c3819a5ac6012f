#include "core/files/scratch_file.h"
#include "core/text/text.h"
#include "ui/viewport/picture/frame_sink.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace orrery {

namespace {

constexpr int millisecondsBetweenAsking = 100;

/// Video wants even sides. Left alone, ffmpeg converts by BT.601 and says nothing, while players assume BT.709.
const char* const toBt709 = "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
                            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
                            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

/// Pipes pictures to ffmpeg.
class VideoSink : public FrameSink {
public:
    VideoSink(const QString& path, const QSize& size, double fps, GoesOn goesOn)
        : path_(path), format_(QFileInfo(path).suffix().toLower()), size_(size), fps_(QString::number(fps, 'g', 10)),
          goesOn_(std::move(goesOn)) {}

    ~VideoSink() override {
        process_.kill();
        process_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(VideoSink)

    Outcome start() override {
        if (program_.isEmpty()) {
            return failure(Text::tr("a video needs the program ffmpeg, which was not found. Install it (on Debian: apt "
                                    "install ffmpeg), or write PNG pictures instead"));
        }
        for (ScratchFile* file : {&video_, &lossless_, &palette_}) {
            if (const Outcome opened = file->openBeside(path_); !opened) {
                return opened;
            }
        }
        return run(QStringList{"-f", "rawvideo", "-pix_fmt", "rgb0", "-s",
                               QStringLiteral("%1x%2").arg(size_.width()).arg(size_.height()), "-r", fps_, "-i", "-"} +
                   encoding());
    }

    Outcome add(const QImage& image, std::int64_t) override {
        const QImage raw = image.convertToFormat(QImage::Format_RGBX8888);
        process_.write(reinterpret_cast<const char*>(raw.constBits()), raw.sizeInBytes());
        while (isRunning() && process_.bytesToWrite() > 0) {
            if (!process_.waitForBytesWritten(millisecondsBetweenAsking) && !goesOn_()) {
                return failure(Text::tr("cancelled"));
            }
        }
        return isRunning() ? Outcome() : failed();
    }

    Outcome finish() override {
        Outcome outcome = waitForEnd().and_then([this] { return format_ == u"gif" ? makeGif() : Outcome(); });
        if (outcome && video_.size() == 0) {
            return failure(Text::tr("ffmpeg wrote an empty video"));
        }
        return outcome ? video_.saveAs(path_) : outcome;
    }

private:
    QStringList encoding() const {
        if (format_ == u"gif") {
            return {"-c:v", "ffv1", "-f", "nut", lossless_.sharedPath()};
        }
        QStringList arguments{"-vf", toBt709};
        arguments << QStringLiteral("-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv -crf 20")
                         .split(u' ');
        if (format_ == u"webm") {
            arguments << "-b:v" << "0" << "-deadline" << "realtime";
        }
        return arguments << "-f" << format_ << video_.sharedPath();
    }

    /// A GIF's colours are known only after its last picture. If the run that finds them wrote anything else, ffmpeg
    /// would hold all the pictures in memory until then.
    Outcome makeGif() {
        const auto convert = [this](const QStringList& arguments) {
            return run(QStringList{"-r", fps_, "-f", "nut", "-i", lossless_.sharedPath()} + arguments).and_then([this] {
                return waitForEnd();
            });
        };
        return convert({"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", palette_.sharedPath()}).and_then([&] {
            return convert({"-f", "png_pipe", "-i", palette_.sharedPath(), "-filter_complex", "paletteuse", "-f", "gif",
                            video_.sharedPath()});
        });
    }

    Outcome run(const QStringList& arguments) {
        // Without -xerror, a disk that fills as the file is closed counts as a success.
        process_.start(program_, QStringList{"-v", "error", "-xerror", "-nostdin", "-y"} + arguments);
        return process_.waitForStarted() ? Outcome() : failed();
    }

    bool isRunning() const { return process_.state() == QProcess::Running; }

    Outcome waitForEnd() {
        process_.closeWriteChannel();
        while (isRunning() && !process_.waitForFinished(millisecondsBetweenAsking)) {
            if (!goesOn_()) {
                return failure(Text::tr("cancelled"));
            }
        }
        return process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0 ? Outcome() : failed();
    }

    Outcome failed() {
        const QString said = QString::fromUtf8(process_.readAllStandardError())
                                 .replace(video_.sharedPath(), QFileInfo(path_).fileName())
                                 .simplified();
        return failure(Text::tr("ffmpeg failed: %1")
                           .arg(!said.isEmpty()                               ? oneLine(said, 1000)
                                : process_.error() == QProcess::FailedToStart ? process_.errorString()
                                                                              : Text::tr("it was stopped")));
    }

    QString program_ = QStandardPaths::findExecutable("ffmpeg");
    QString path_;
    QString format_;
    QSize size_;
    QString fps_;
    GoesOn goesOn_;
    ScratchFile video_;
    /// A GIF is made from these two.
    ScratchFile lossless_;
    ScratchFile palette_;
    QProcess process_;
};

} // namespace

std::unique_ptr<FrameSink> videoSink(const QString& path, const QSize& size, double fps, const GoesOn& goesOn) {
    return std::make_unique<VideoSink>(path, size, fps, goesOn);
}

} // namespace orrery
