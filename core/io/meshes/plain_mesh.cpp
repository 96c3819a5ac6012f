#include "core/io/meshes/plain_mesh.h"

#include "core/io/files.h"
#include "core/io/meshes/mender.h"
#include "core/io/project.h"

#include <QtEndian>

#include <algorithm>
#include <functional>

namespace orrery {

namespace {

QByteArray plainObj(const QByteArray& text) {
    Mender mender(text);
    const auto findFrom = [&](qsizetype start, const auto& test) -> qsizetype {
        return std::find_if(text.begin() + start, text.end(), test) - text.begin();
    };
    const auto endsLine = [](char character) { return character == '\n' || character == '\r'; };
    while (mender.position() < text.size()) {
        mender.skipTo(findFrom(mender.position(), std::not_fn(isSpace)));
        const qsizetype afterKeyword = findFrom(mender.position(), isSpace);
        const QByteArrayView keyword(text.begin() + mender.position(), text.begin() + afterKeyword);
        mender.copyTo(afterKeyword);
        if (keyword == "v" || keyword == "f") {
            mender.copyNumbersTo(
                findFrom(afterKeyword, [&](char character) { return endsLine(character) || character == '#'; }),
                keyword == "f" ? Expect::WholeNumbers : Expect::Numbers);
        }
        mender.copyTo(std::min(findFrom(mender.position(), endsLine) + 1, text.size()));
    }
    return mender.finish();
}

/// The size that a binary STL file's header gives it.
qsizetype sizeOfStl(const QByteArray& bytes) {
    return bytes.size() < 84 ? 84 : 84 + 50 * qsizetype(qFromLittleEndian<quint32>(bytes.data() + 80));
}

} // namespace

QByteArray plainMesh(const QByteArray& bytes, const QString& extension) {
    if (extension == u"stl" && bytes.size() >= sizeOfStl(bytes)) {
        return bytes.first(sizeOfStl(bytes));
    }
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        throw BadFile{notUtf8(), 1};
    }
    const QByteArray text = bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
    if (extension == u"stl") {
        const bool isCutShortBinary = bytes.contains('\0');
        return isCutShortBinary ? bytes : text.trimmed().toLower() + '\n';
    }
    return extension == u"ply" ? plainPly(text) : extension == u"dae" ? plainDae(text) : plainObj(text);
}

} // namespace orrery
