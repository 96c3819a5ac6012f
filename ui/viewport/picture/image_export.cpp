#include "ui/viewport/picture/image_export.h"

#include "core/files/scratch_file.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/picture/frame_sink.h"

#include <QFileInfo>

namespace orrery {

namespace {

bool isGif(const QString& path) {
    return path.endsWith(".gif", Qt::CaseInsensitive);
}

/// Players slow down a GIF of more than 50 frames a second.
double picturesPerSecond(const QString& path, double fps) {
    return isGif(path) && fps > 50 ? 30 : fps;
}

Outcome writePng(const QImage& image, const ImageExport& imageExport) {
    ScratchFile file;
    return file.openBeside(imageExport.path).and_then([&]() -> Outcome {
        if (!image.save(&file, "PNG") || !file.flush()) {
            return unwritable(imageExport.path, qt_error_string());
        }
        return imageExport.progress(0) ? file.saveAs(imageExport.path) : failure(Text::tr("cancelled"));
    });
}

Outcome writeRange(const CompiledScene& compiled, Snapshot snapshot, const Theme& theme,
                   const ImageExport& imageExport) {
    const Record& values = compiled.scene().settings();
    const TickRange frames =
        imageExport.frames.value_or(TickRange{0, static_cast<std::int64_t>(values[settings::length])});
    const auto tickCount = static_cast<double>(frames.last - frames.first + 1);
    const double fps = values[settings::fps];
    const double rate = picturesPerSecond(imageExport.path, fps);
    double share = 0;
    const GoesOn goesOn = [&] { return imageExport.progress(share); };
    const std::unique_ptr<FrameSink> sink = isVideo(imageExport.path)
                                                ? videoSink(imageExport.path, snapshot.size, rate, goesOn)
                                                : numberedPictureSink(imageExport.path, goesOn);
    Outcome outcome = sink->start();
    PanePainter painter;
    for (std::int64_t picture = 0; outcome; ++picture) {
        const double ticksIn = static_cast<double>(picture) * (fps / rate);
        share = std::min(ticksIn / tickCount, 0.99);
        if (!goesOn()) {
            return failure(Text::tr("cancelled"));
        }
        if (ticksIn >= tickCount) {
            return sink->finish();
        }
        const std::int64_t tick = frames.first + static_cast<std::int64_t>(ticksIn);
        snapshot.moment = Moment::atTick(static_cast<double>(tick), fps);
        outcome = takeSnapshot(compiled, snapshot, theme, painter).and_then([&](const QImage& image) {
            return sink->add(image, tick);
        });
    }
    return outcome;
}

QStringList lossesOf(const QString& path, const QSize& size, double fps) {
    QStringList warnings;
    if (const double rate = picturesPerSecond(path, fps); rate != fps) {
        warnings << Text::tr("the GIF has %1 of the %2 frames a second, since players slow faster ones down")
                        .arg(roundedNumber(rate, 3), roundedNumber(fps, 3));
    }
    if (isVideo(path) && !isGif(path) && (size.width() % 2 != 0 || size.height() % 2 != 0)) {
        warnings << Text::tr("a video's sides must be even, so a line of black pixels is added");
    }
    return warnings;
}

} // namespace

bool isVideo(const QString& path) {
    return QStringList{"mp4", "webm", "gif"}.contains(QFileInfo(path).suffix().toLower());
}

Outcome writeStepPictures(const ImageExport& imageExport, int count, const std::function<Result<QImage>(int)>& draw) {
    double share = 0;
    const GoesOn goesOn = [&] { return imageExport.progress(share); };
    const std::unique_ptr<FrameSink> sink = numberedPictureSink(imageExport.path, goesOn);
    Outcome outcome = count > 0 ? sink->start() : failure(Text::tr("there is no lesson, and so no steps to draw"));
    for (int index = 0; outcome && index < count; ++index) {
        share = static_cast<double>(index) / count;
        outcome = goesOn() ? draw(index).and_then([&](const QImage& image) { return sink->add(image, index + 1); })
                           : failure(Text::tr("cancelled"));
    }
    return outcome.and_then([&] { return sink->finish(); });
}

Result<QStringList> writePictures(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme,
                                  const ImageExport& imageExport) {
    const Outcome outcome = imageExport.frames || isVideo(imageExport.path)
                                ? writeRange(compiled, snapshot, theme, imageExport)
                                : takeSnapshot(compiled, snapshot, theme).and_then([&](const QImage& image) {
                                      return writePng(image, imageExport);
                                  });
    return outcome.map(
        [&] { return lossesOf(imageExport.path, snapshot.size, compiled.scene().settings()[settings::fps]); });
}

} // namespace orrery
