#include "core/files/problem.h"
#include "core/io/recordings/byte_cursor.h"
#include "core/io/recordings/chunks.h"
#include "core/io/recordings/log_file.h"
#include "core/io/recordings/ros_messages.h"
#include "core/text/text.h"

#include <zlib.h>

namespace orrery {
namespace {

/// A record is an opcode, a 64-bit length and its content. A chunk's content is more records, perhaps packed.
class McapReader {
public:
    explicit McapReader(LogFile& file) : file_(file) {}

    void read() {
        if (file_.take(8) != QByteArray("\x89MCAP0\r\n")) {
            throw BadFile{Text::tr("it does not begin as an MCAP file does")};
        }
        constexpr std::uint64_t headSize = 9;
        while (file_.remaining() >= headSize) {
            file_.tellProgress();
            place_ = file_.position();
            const QByteArray head = file_.take(headSize).value_or(QByteArray());
            const auto opcode = static_cast<Opcode>(head[0]);
            const auto length = qFromLittleEndian<std::uint64_t>(head.constData() + 1);
            const bool isCut = length > file_.remaining();
            if (opcode == Opcode::Footer && !isCut) {
                return;
            }
            if (opcode == Opcode::Chunk || !isCut) {
                readOuterRecord(opcode, length, isCut);
            }
            // A crash can leave the rest of a file filled with zeros.
            if (isCut || opcode == Opcode::None) {
                return file_.warnOfCut(place_);
            }
        }
        file_.warnOfCut(file_.position());
    }

private:
    enum class Opcode : std::uint8_t { None = 0, Footer = 2, Schema = 3, Channel = 4, Message = 5, Chunk = 6 };

    void readOuterRecord(Opcode opcode, std::uint64_t length, bool isCut) {
        const bool isOtherTopic = opcode == Opcode::Message && length >= 2 &&
                                  !topics_.contains(qFromLittleEndian<std::uint16_t>(file_.device().peek(2).data()));
        if (opcode < Opcode::Schema || opcode > Opcode::Chunk || isOtherTopic) {
            return file_.skip(length);
        }
        try {
            if (const std::optional<QByteArray> content = file_.take(length)) {
                opcode == Opcode::Chunk ? readChunk(ByteCursor(*content), isCut)
                                        : readRecord(opcode, ByteCursor(*content));
            }
        } catch (const OutOfBytes&) {
            if (!isCut) {
                file_.warnOfDamagedChunk(place_);
            }
        }
    }

    void readChunk(ByteCursor chunk, bool isCut) {
        chunk.take(16); // The times of its first and last messages.
        const auto size = chunk.number<std::uint64_t>();
        const auto checksum = chunk.number<std::uint32_t>();
        const QByteArrayView compression = chunk.counted();
        const auto packedSize = chunk.number<std::uint64_t>();
        const Result<QByteArray> plain = unpackChunk(compression, isCut ? chunk.rest() : chunk.take(packedSize), size);
        if (!plain) {
            return file_.warnAt(place_, plain.error());
        }
        const auto made = static_cast<std::size_t>(plain->size());
        const auto* bytes = reinterpret_cast<const Bytef*>(plain->constData());
        if (!isCut && (made != size || (checksum != 0 && crc32_z(0, bytes, made) != checksum))) {
            return file_.warnOfDamagedChunk(place_);
        }
        for (ByteCursor records(*plain); !records.atEnd();) {
            const auto opcode = static_cast<Opcode>(records.number<std::uint8_t>());
            readRecord(opcode, ByteCursor(records.take(records.number<std::uint64_t>())));
        }
    }

    void readRecord(Opcode opcode, ByteCursor record) {
        // No name of a type or a topic is longer, and there may be 65,536 of each.
        const auto name = [&] {
            const QByteArrayView bytes = record.counted();
            return QString::fromUtf8(bytes.first(std::min<qsizetype>(bytes.size(), 1000)));
        };
        if (opcode == Opcode::Schema) {
            const auto id = record.number<std::uint16_t>();
            types_[id] = name();
        } else if (opcode == Opcode::Channel) {
            const auto id = record.number<std::uint16_t>();
            const QString type = types_[record.number<std::uint16_t>()];
            const QString topicName = name();
            if (const std::optional<RosTopic> topic = rosTopicFor(topicName, type, name(), file_.builder())) {
                topics_.insert_or_assign(id, *topic);
            }
        } else if (opcode == Opcode::Message) {
            const auto topic = topics_.find(record.number<std::uint16_t>());
            record.take(20); // Its number, and the times at which it was logged and published.
            if (topic != topics_.end()) {
                if (const auto problem = readRosMessage(topic->second, record.rest(), file_.builder())) {
                    file_.warnAt(place_, *problem);
                }
            }
        }
    }

    LogFile& file_;
    /// Of the outer record that is being read.
    qint64 place_ = 0;
    std::map<std::uint16_t, QString> types_;
    std::map<std::uint16_t, RosTopic> topics_;
};

} // namespace

void readMcap(LogFile& file) {
    McapReader(file).read();
}

} // namespace orrery
