#include "core/files/problem.h"
#include "core/io/recordings/byte_cursor.h"
#include "core/io/recordings/chunks.h"
#include "core/io/recordings/log_file.h"
#include "core/io/recordings/ros_messages.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// A header is a list of NAME=VALUE, each after its length. `prefix` is a name with its equals sign.
QByteArrayView bagField(QByteArrayView header, QByteArrayView prefix) {
    for (ByteCursor fields(header);;) {
        if (const QByteArrayView field = fields.counted(); field.startsWith(prefix)) {
            return field.sliced(prefix.size());
        }
    }
}

template <class Number>
Number bagNumber(QByteArrayView header, QByteArrayView prefix) {
    return ByteCursor(bagField(header, prefix)).number<Number>();
}

/// A record is a header and data, each after its 32-bit length. A chunk's data is more records, perhaps packed.
class Ros1BagReader {
public:
    explicit Ros1BagReader(LogFile& file) : file_(file) {}

    void read() {
        if (file_.take(13) != QByteArray("#ROSBAG V2.0\n")) {
            throw BadFile{Text::tr("it does not begin as a ROS 1 bag of version 2.0 does")};
        }
        try {
            do {
                file_.tellProgress();
                place_ = file_.position();
                readOuterRecord();
            } while (file_.remaining() > 0);
        } catch (const OutOfBytes&) {
            return file_.warnOfCut(place_);
        }
        if (!hasIndex_ || chunksToIndex_ > 0) {
            file_.warnOfCut(file_.position());
        }
    }

private:
    enum class Opcode : std::uint8_t { Message = 2, BagHeader = 3, Chunk = 5, ChunkInfo = 6, Connection = 7 };

    static Opcode opcodeOf(QByteArrayView header) {
        return static_cast<Opcode>(bagNumber<std::uint8_t>(header, "op="));
    }

    std::uint32_t takeLength() { return ByteCursor(file_.take(4).value_or(QByteArray())).number<std::uint32_t>(); }

    void readOuterRecord() {
        const QByteArray header = file_.take(takeLength()).value_or(QByteArray());
        const std::uint32_t length = takeLength();
        const bool isCut = length > file_.remaining();
        const Opcode opcode = opcodeOf(header);
        if (opcode == Opcode::Chunk) {
            readChunk(header, length, isCut);
        } else if (const std::optional<QByteArray> data = isCut ? std::nullopt : file_.take(length)) {
            readRecord(header, *data);
        }
        if (isCut) {
            throw OutOfBytes();
        }
    }

    /// A chunk that was never closed has the length 0. If it is not packed, its records are then read as outer ones.
    void readChunk(QByteArrayView header, std::uint32_t length, bool isCut) {
        const QByteArray compression = bagField(header, "compression=").toByteArray();
        const bool isOpen = length == 0 && compression != "none";
        const std::uint64_t size = isOpen ? largestChunk : bagNumber<std::uint32_t>(header, "size=");
        const std::optional<QByteArray> packed = file_.take(isOpen ? file_.remaining() : length);
        if (!packed) {
            return;
        }
        const Result<QByteArray> plain = unpackChunk(compression, *packed, size);
        if (!plain) {
            return file_.warnAt(place_, plain.error());
        }
        bool isWhole = static_cast<std::uint64_t>(plain->size()) == size;
        try {
            for (ByteCursor records(*plain); !records.atEnd();) {
                const QByteArrayView innerHeader = records.counted();
                readRecord(innerHeader, records.counted());
            }
        } catch (const OutOfBytes&) {
            isWhole = false;
        }
        if (!isWhole && !isCut && !isOpen) {
            file_.warnOfDamagedChunk(place_);
        }
    }

    void readRecord(QByteArrayView header, QByteArrayView data) {
        constexpr std::size_t mostTopics = 65'536;
        constexpr qsizetype longestTopic = 1000;
        const Opcode opcode = opcodeOf(header);
        if (opcode == Opcode::Message) {
            if (const auto topic = topics_.find(bagNumber<std::uint32_t>(header, "conn=")); topic != topics_.end()) {
                if (const auto problem = readRosMessage(topic->second, data, file_.builder())) {
                    file_.warnAt(place_, *problem);
                }
            }
        } else if (opcode == Opcode::Connection) {
            const QString name = QString::fromUtf8(bagField(header, "topic=")).left(longestTopic);
            const QString type = QString::fromUtf8(bagField(data, "type="));
            if (const std::optional<RosTopic> topic = rosTopicFor(name, type, "ros1", file_.builder())) {
                topics_.insert_or_assign(bagNumber<std::uint32_t>(header, "conn="), *topic);
            }
            if (topics_.size() > mostTopics) {
                throw BadFile{Text::tr("a bag has at most %1 connections").arg(mostTopics)};
            }
        } else if (opcode == Opcode::BagHeader) {
            hasIndex_ = bagNumber<std::uint64_t>(header, "index_pos=") != 0;
            chunksToIndex_ = bagNumber<std::uint32_t>(header, "chunk_count=");
        } else if (opcode == Opcode::ChunkInfo) {
            --chunksToIndex_;
        }
    }

    LogFile& file_;
    /// Of the outer record that is being read.
    qint64 place_ = 0;
    std::map<std::uint32_t, RosTopic> topics_;
    bool hasIndex_ = false;
    std::int64_t chunksToIndex_ = 0;
};

} // namespace

void readRos1Bag(LogFile& file) {
    Ros1BagReader(file).read();
}

} // namespace orrery
