#pragma once

#include "core/result.h"

#include <QImage>

#include <memory>

namespace orrery {

/// Takes the pictures of a range of frames. Until `finish` succeeds, it has made and changed no file.
class FrameSink {
public:
    FrameSink() = default;
    virtual ~FrameSink() = default;
    Q_DISABLE_COPY_MOVE(FrameSink)

    virtual Outcome start() = 0;
    virtual Outcome add(const QImage& image, std::int64_t tick) = 0;
    virtual Outcome finish() = 0;
};

/// A sink asks this whenever it has to wait, and gives up if the answer is false.
using GoesOn = std::function<bool()>;

/// The path's extension gives the format.
std::unique_ptr<FrameSink> videoSink(const QString& path, const QSize& size, double fps, const GoesOn& goesOn);
std::unique_ptr<FrameSink> numberedPictureSink(const QString& path, const GoesOn& goesOn);

} // namespace orrery
