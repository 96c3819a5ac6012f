#include "core/files/problem.h"
#include "core/io/recordings/chunks.h"
#include "core/io/recordings/log_file.h"
#include "core/io/recordings/ros_messages.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QUrl>
#include <QtEndian>

#include <sqlite3.h>

namespace orrery {
namespace {

using SqliteDatabase = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;

/// Zero unless the file is shorter than its header says. That has the size of a page, in which 1 means 65,536, and
/// their number.
qint64 wholePagesOfCutDatabase(QFile& file) {
    const QByteArray header = file.peek(32).leftJustified(32, '\0');
    const qint64 stated = qFromBigEndian<std::uint16_t>(header.constData() + 16);
    const qint64 pageSize = stated == 1 ? 65'536 : stated;
    const bool isCut = pageSize * qFromBigEndian<std::uint32_t>(header.constData() + 28) > file.size();
    return isCut ? file.size() / pageSize * pageSize : 0;
}

SqliteDatabase openUntouched(QFile& file, qint64 cutSize) {
    const QString path = file.fileName();
    // Even a read-only connection would make files beside a database that has a write-ahead log.
    const QByteArray address = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded() + "?immutable=1";
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(address, &opened, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    SqliteDatabase database(opened, sqlite3_close);
    if (status != SQLITE_OK) {
        throw BadFile{Text::tr("cannot be read: %1").arg(sqlite3_errstr(status))};
    }
    // SQLite would fill a last, broken page up with zeros, and hand those out as data.
    if (uchar* pages = cutSize > 20 ? file.map(0, cutSize, QFileDevice::MapPrivateOption) : nullptr) {
        // In memory there can be no write-ahead log, which these two bytes may ask for.
        pages[18] = pages[19] = 1;
        sqlite3_deserialize(opened, "main", pages, cutSize, cutSize, SQLITE_DESERIALIZE_READONLY);
    }
    // A view could compute without end.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(largestChunk));
    // Without this, it refuses a file that is shorter than its header says.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    return database;
}

/// It fails with SQLite's own words.
Outcome forEachSqlRow(sqlite3* database, const QByteArray& query, const std::function<void(sqlite3_stmt*)>& visit) {
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(database, query, -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> row(prepared, sqlite3_finalize);
    if (status == SQLITE_OK) {
        for (status = sqlite3_step(prepared); status == SQLITE_ROW; status = sqlite3_step(prepared)) {
            visit(prepared);
        }
    }
    return status == SQLITE_DONE ? Outcome() : failure(oneLine(QString::fromUtf8(sqlite3_errmsg(database))));
}

QByteArrayView sqlColumn(sqlite3_stmt* row, int column) {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row, column));
    return {bytes, sqlite3_column_bytes(row, column)};
}

} // namespace

void readRos2Database(LogFile& file) {
    const QString path = file.device().fileName();
    const qint64 cutSize = wholePagesOfCutDatabase(file.device());
    const SqliteDatabase database = openUntouched(file.device(), cutSize);
    std::map<std::int64_t, RosTopic> topics;
    const Outcome listed = forEachSqlRow(
        database.get(), "SELECT id, name, type, serialization_format FROM topics", [&](sqlite3_stmt* row) {
            const auto text = [&](int column) { return QString::fromUtf8(sqlColumn(row, column)); };
            if (const std::optional<RosTopic> topic = rosTopicFor(text(1), text(2), text(3), file.builder())) {
                topics.emplace(sqlite3_column_int64(row, 0), *topic);
            }
        });
    if (!listed) {
        throw BadFile{Text::tr("it is not a rosbag2 database: %1").arg(listed.error())};
    }
    if (QFileInfo(path + "-wal").size() > 0) {
        file.warn(Text::tr("it was not closed, and the last messages, in its -wal file, are left out"));
    }

    double rows = 1;
    const Outcome counted = forEachSqlRow(database.get(), "SELECT max(id) FROM messages", [&](sqlite3_stmt* row) {
        rows = std::max(rows, sqlite3_column_double(row, 0));
    });
    // SQLite fetches a row's data only if its topic is among these.
    QByteArrayList ids;
    std::ranges::for_each(topics, [&](const auto& entry) { ids << QByteArray::number(qint64(entry.first)); });
    const QByteArray query = "SELECT id, topic_id, data FROM messages WHERE topic_id IN (" + ids.join(',') + ")";
    std::int64_t id = 0;
    const auto warnAtRow = [&](const QString& text) {
        file.warn(Text::tr("at message %1, %2").arg(QString::number(id), text));
    };
    const Outcome read = forEachSqlRow(database.get(), query + " ORDER BY id", [&](sqlite3_stmt* row) {
        id = sqlite3_column_int64(row, 0);
        file.tellProgress(counted ? std::clamp(static_cast<double>(id) / rows, 0.0, 1.0) : 0);
        if (const auto topic = topics.find(sqlite3_column_int64(row, 1)); topic != topics.end()) {
            if (const auto problem = readRosMessage(topic->second, sqlColumn(row, 2), file.builder())) {
                warnAtRow(*problem);
            }
        }
    });

    if (!read || cutSize > 0) {
        warnAtRow(Text::tr("the database is cut off or damaged. It is read as far as it goes"));
    }
}

} // namespace orrery
