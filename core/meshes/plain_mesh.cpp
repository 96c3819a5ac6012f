#include "core/meshes/plain_mesh.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/mesh_text_rewriter.h"
#include "core/text/text.h"

#include <QVarLengthArray>
#include <QtEndian>

#include <algorithm>

namespace orrery {

namespace {

/// Assimp drops a vertex with another count of numbers than it knows, which shifts all later ones.
void copyVector(MeshTextRewriter& rewriter, QByteArrayView numbers, qsizetype least) {
    QVarLengthArray<QByteArrayView, 8> words;
    for (const char* at = numbers.begin(); (at = std::find_if_not(at, numbers.end(), isSpace)) != numbers.end();
         at = words.back().end()) {
        words.emplace_back(at, std::find_if(at, numbers.end(), isSpace));
    }
    if (words.size() < least) {
        rewriter.refuse(Text::tr("a list of %1 numbers").arg(least), numbers.trimmed());
    }
    // They are x y z, x y z w, or x y z r g b and perhaps more.
    words.resize(words.size() == 5 ? 3 : std::min<qsizetype>(words.size(), 6));
    for (const QByteArrayView word : words) {
        rewriter.add(" ");
        rewriter.addNumber(word, Expect::Numbers);
    }
}

QByteArray plainObj(QByteArray text) {
    text.replace("\\\r\n", " ").replace("\\\n", " ");
    MeshTextRewriter rewriter(text);
    const auto findFrom = [&](qsizetype start, const auto& test) -> qsizetype {
        return std::find_if(text.cbegin() + start, text.cend(), test) - text.cbegin();
    };
    while (rewriter.position() < text.size()) {
        const QByteArrayView keyword = rewriter.takeWord();
        const qsizetype end =
            findFrom(rewriter.position(), [](char character) { return character == '\n' || character == '\r'; });
        const QByteArrayView rest(text.cbegin() + rewriter.position(), text.cbegin() + end);
        const QByteArrayView numbers = rest.contains(" #") ? rest.first(rest.indexOf(" #")) : rest;
        rewriter.add(keyword);
        if (keyword == "v" || keyword == "vn" || keyword == "vt") {
            copyVector(rewriter, numbers, keyword == "vt" ? 1 : 3);
        } else if (keyword == "f") {
            rewriter.copyNumbersTo(rewriter.position() + numbers.size(), Expect::WholeNumbers);
        } else {
            rewriter.add(rest);
        }
        rewriter.skipTo(end);
        rewriter.add("\n");
    }
    return rewriter.finish();
}

/// A binary STL file has a header, a count, and then its triangles.
constexpr qsizetype stlStart = 84;
constexpr qsizetype stlTriangle = 50;

/// Some programs leave the count at 0, and some add a few bytes at the end.
QByteArray plainBinaryStl(const QByteArray& bytes) {
    const qsizetype count = (bytes.size() - stlStart) % stlTriangle == 0
                                ? (bytes.size() - stlStart) / stlTriangle
                                : qFromLittleEndian<quint32>(bytes.data() + stlStart - 4);
    QByteArray plain = bytes.first(stlStart + stlTriangle * count);
    qToLittleEndian(static_cast<quint32>(count), plain.data() + stlStart - 4);
    return plain;
}

bool isWholeBinaryStl(const QByteArray& bytes) {
    return bytes.size() >= stlStart &&
           bytes.size() >= stlStart + stlTriangle * qFromLittleEndian<quint32>(bytes.data() + stlStart - 4);
}

} // namespace

QByteArray plainMesh(const QByteArray& bytes, const QString& extension) {
    if (extension == u"stl" && isWholeBinaryStl(bytes)) {
        return plainBinaryStl(bytes);
    }
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        throw BadFile{notUtf8(), 1};
    }
    const QByteArray text = bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
    if (extension == u"stl") {
        // Windows programs write a normal that has no direction as -1.#IND00.
        const bool isCutShortBinary = bytes.contains('\0');
        return isCutShortBinary ? bytes
                                : text.trimmed().toLower().replace("-1.#ind", "0").replace("1.#qnan", "0") + '\n';
    }
    return extension == u"ply" ? plainPly(text) : extension == u"dae" ? plainDae(text) : plainObj(text);
}

} // namespace orrery
