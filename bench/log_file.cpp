#include "bench/bench.h"
#include "bench/large_files.h"
#include "bench/tf2_peer.h"

#include <zlib.h>

namespace orrery {
namespace {

template <class Number>
void appendNumber(QByteArray& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void appendCounted(QByteArray& bytes, const QByteArray& text) {
    appendNumber(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

QByteArray mcapRecord(char opcode, const QByteArray& content) {
    QByteArray record(1, opcode);
    appendNumber(record, static_cast<std::uint64_t>(content.size()));
    return record + content;
}

/// One message on /tf, in CDR, with all the edges.
QByteArray tfMessage(int row) {
    QByteArray message;
    const auto align = [&](qsizetype size) { message.append((size - message.size() % size) % size, '\0'); };
    appendNumber(message, std::uint32_t(loggedEdges));
    for (int edge = 0; edge < loggedEdges; ++edge) {
        const LoggedTransform logged = loggedTransform(edge, row);
        appendNumber(message, logged.seconds);
        appendNumber(message, logged.nanoseconds);
        for (const std::string& name : {loggedFrame(edge / 3), loggedFrame(edge + 1)}) {
            align(4);
            appendCounted(message, QByteArray::fromStdString(name) + '\0');
        }
        align(8);
        std::ranges::for_each(logged.numbers, [&](double number) { appendNumber(message, number); });
    }
    return QByteArray("\0\1\0\0", 4) + message;
}

} // namespace

/// In plain chunks with checksums, of about the size that rosbag2 gives them.
QString writeLog(const QDir& folder, int samples) {
    const int rows = std::max(2, samples / loggedEdges);
    const QString path = folder.filePath(QStringLiteral("log%1.mcap").arg(samples));
    QByteArray schema("\1\0", 2);
    QByteArray channel("\1\0\1\0", 4);
    std::ranges::for_each(QByteArrayList{"tf2_msgs/msg/TFMessage", "ros2msg", ""},
                          [&](const QByteArray& text) { appendCounted(schema, text); });
    std::ranges::for_each(QByteArrayList{"/tf", "cdr", ""},
                          [&](const QByteArray& text) { appendCounted(channel, text); });
    const QByteArray magic("\x89MCAP0\r\n");
    QFile file(path);
    require(file.open(QIODevice::WriteOnly), "the log is written");
    file.write(magic + mcapRecord(1, QByteArray(8, '\0')) + mcapRecord(3, schema) + mcapRecord(4, channel));
    QByteArray records;
    for (int row = 0; row < rows; ++row) {
        records += mcapRecord(5, QByteArray(1, '\1') + QByteArray(21, '\0') + tfMessage(row));
        if (records.size() > 768'000 || row + 1 == rows) {
            const auto size = static_cast<std::uint64_t>(records.size());
            QByteArray head(16, '\0');
            appendNumber(head, size);
            appendNumber(head, static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<Bytef*>(records.data()), size)));
            appendCounted(head, "");
            appendNumber(head, size);
            file.write(mcapRecord(6, head + std::exchange(records, {})));
        }
    }
    file.write(mcapRecord(15, QByteArray(4, '\0')) + mcapRecord(2, QByteArray(20, '\0')) + magic);
    return path;
}

} // namespace orrery
