#include "core/files/scratch_file.h"
#include "core/text/text.h"
#include "ui/viewport/picture/frame_sink.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

#include <filesystem>

namespace orrery {

namespace {

QString numberedPath(const QString& path, std::int64_t tick) {
    const QRegularExpressionMatch place = QRegularExpression(R"((##+|%0?(\d?)d(?![a-z]))(?=[^/]*$))").match(path);
    if (!place.hasMatch()) {
        return path.chopped(4) + QStringLiteral("-%1").arg(tick, 4, 10, QChar(u'0')) + path.right(4);
    }
    const qsizetype digits = place.captured().startsWith(u'#') ? place.capturedLength() : place.captured(2).toInt();
    return QString(path).replace(place.capturedStart(), place.capturedLength(),
                                 QString::number(tick).rightJustified(digits, u'0'));
}

/// The pictures wait in one scratch file, so that a range that is cut short replaces no part of an earlier one.
class NumberedPictureSink : public FrameSink {
public:
    NumberedPictureSink(QString path, GoesOn goesOn) : path_(std::move(path)), goesOn_(std::move(goesOn)) {}

    Outcome start() override { return {}; }

    Outcome add(const QImage& image, std::int64_t tick) override {
        const QString path = numberedPath(path_, tick);
        if (const Outcome opened = waiting_.isOpen() ? Outcome() : waiting_.openBeside(path); !opened) {
            return opened;
        }
        if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly)) {
            return unwritable(path, trial.errorString());
        }
        pictures_.push_back({path, waiting_.pos()});
        return image.save(&waiting_, "PNG") && waiting_.flush() ? Outcome() : unwritable(path, qt_error_string());
    }

    Outcome finish() override {
        const QTemporaryDir ready(QFileInfo(path_).absoluteDir().filePath(".orrery-XXXXXX"));
        if (!ready.isValid()) {
            return unwritable(path_, ready.errorString());
        }
        const auto readyPath = [&](const Picture& picture) { return ready.filePath(QString::number(picture.start)); };
        // From the end, so that the scratch file gives back the room that the pictures take.
        for (auto picture = pictures_.rbegin(); picture != pictures_.rend(); ++picture) {
            if (!goesOn_()) {
                return failure(Text::tr("cancelled"));
            }
            waiting_.seek(picture->start);
            const QByteArray bytes = waiting_.readAll();
            waiting_.resize(picture->start);
            if (QFile file(readyPath(*picture)); bytes.isEmpty() || !file.open(QIODevice::WriteOnly) ||
                                                 file.write(bytes) != bytes.size() || !file.flush()) {
                return unwritable(picture->path, qt_error_string());
            }
        }
        for (const Picture& picture : pictures_) {
            std::error_code error;
            std::filesystem::rename(QFileInfo(readyPath(picture)).filesystemFilePath(),
                                    QFileInfo(picture.path).filesystemFilePath(), error);
            if (error) {
                return unwritable(picture.path, QString::fromStdString(error.message()));
            }
        }
        return {};
    }

private:
    struct Picture {
        QString path;
        /// In the scratch file.
        qint64 start;
    };

    QString path_;
    GoesOn goesOn_;
    ScratchFile waiting_;
    std::vector<Picture> pictures_;
};

} // namespace

std::unique_ptr<FrameSink> numberedPictureSink(const QString& path, const GoesOn& goesOn) {
    return std::make_unique<NumberedPictureSink>(path, goesOn);
}

} // namespace orrery
