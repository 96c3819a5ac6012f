#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/mesh_words.h"
#include "core/meshes/piece_builder.h"
#include "core/text/text.h"

#include <QtEndian>

/// The normals of STL files are often zero or wrong, so none is read.
namespace orrery {

namespace {

/// A binary file has a header, a count, and then its facets: a normal, three corners and two bytes for a colour.
constexpr qsizetype stlHeader = 80;
constexpr qsizetype stlStart = 84;
constexpr qsizetype stlFacet = 50;

/// Magics names a colour in the header, and sets the top bit of the facets that have that one. VisCAM names none, sets
/// the bit of the facets that have their own, and has blue where Magics has red.
class StlColors {
public:
    StlColors(const QByteArray& bytes, qsizetype count) : bytes_(bytes) {
        const qsizetype start = bytes.first(stlHeader - 4).indexOf("COLOR=");
        isMagics_ = start >= 0;
        if (isMagics_ && qFromBigEndian<quint32>(bytes.data() + start + 6) != 0) {
            const auto* const rgb = reinterpret_cast<const quint8*>(bytes.data() + start + 6);
            inHeader_ = glm::vec3(rgb[0], rgb[1], rgb[2]) / 255.0F;
        }
        for (qsizetype facet = 1; facet < count && isUniform_; ++facet) {
            isUniform_ = bitsOf(facet) == bitsOf(0);
        }
    }

    bool isUniform() const { return isUniform_; }

    std::optional<glm::vec3> of(qsizetype facet) const {
        const int bits = bitsOf(facet);
        // Many programs write Magics's header, and then zeros that do not mean black.
        if ((bits >= 0x8000) == isMagics_ || (bits == 0 && isUniform_)) {
            return inHeader_;
        }
        const glm::vec3 lowToHigh = glm::vec3(bits & 31, bits >> 5 & 31, bits >> 10 & 31) / 31.0F;
        return isMagics_ ? lowToHigh : glm::vec3(lowToHigh.z, lowToHigh.y, lowToHigh.x);
    }

private:
    int bitsOf(qsizetype facet) const {
        return qFromLittleEndian<quint16>(bytes_.data() + stlStart + (facet + 1) * stlFacet - 2);
    }

    const QByteArray& bytes_;
    bool isMagics_ = false;
    bool isUniform_ = true;
    std::optional<glm::vec3> inHeader_;
};

void readBinaryStl(const QByteArray& bytes, qsizetype count, MeshSource& source) {
    const StlColors colors(bytes, count);
    PieceBuilder piece;
    piece.expect(3 * count);
    for (qsizetype facet = 0; facet < count; ++facet) {
        std::array<glm::vec3, 3> points{};
        qFromLittleEndian<float>(bytes.data() + stlStart + facet * stlFacet + sizeof(glm::vec3), 9, points.data());
        const std::optional<glm::vec3> color = colors.isUniform() ? std::nullopt : colors.of(facet);
        const auto corner = [&](int which) { return Corner{.position = points.at(which), .color = color}; };
        piece.addFace(std::array{corner(0), corner(1), corner(2)});
    }
    Coating coating;
    if (const auto color = count > 0 && colors.isUniform() ? colors.of(0) : std::nullopt) {
        coating.material.color = packedColor(*color);
    }
    piece.finish(coating, source, PieceBuilder::Precision::Float);
}

/// A facet may lack its normal, and the name of a solid may have any word in it.
bool beginsFacet(QByteArrayView word, MeshWords ahead) {
    const auto isNumberNext = [&] {
        const QByteArrayView next = ahead.next();
        return !next.isEmpty() && QByteArrayView("+-.0123456789").contains(next.front());
    };
    return isWord(word, "facet") ? isWord(ahead.next(), "normal")
                                 : isWord(word, "vertex") && isNumberNext() && isNumberNext();
}

void readTextStl(MeshWords words, MeshSource& source) {
    PieceBuilder piece;
    std::vector<Corner> corners;
    bool hasEnded = false;
    for (QByteArrayView word = words.next(); !word.isEmpty(); word = words.next()) {
        hasEnded = hasEnded || isWord(word, "endsolid");
        if (!beginsFacet(word, words)) {
            continue;
        }
        // The words around the corners are spelled in many ways, such as "end loop" and "outerloop".
        corners.clear();
        for (; !isWord(word.first(std::min<qsizetype>(3, word.size())), "end"); word = words.next()) {
            if (isWord(word, "vertex")) {
                corners.push_back(
                    {{words.number(words.next()), words.number(words.next()), words.number(words.next())}});
            } else if (word.isEmpty() || (!corners.empty() && isWord(word, "facet"))) {
                words.refuse("endloop", word);
            }
        }
        if (corners.size() < 3) {
            words.refuse("vertex", word);
        }
        piece.addFace(corners);
        hasEnded = false;
    }
    if (!hasEnded) {
        source.warn(unexpectedWord("endsolid", {}));
    }
    piece.finish({}, source);
}

} // namespace

void readStl(const QByteArray& bytes, MeshSource& source) {
    const qsizetype room = bytes.size() - stlStart;
    const qsizetype count = room < 0 ? 0 : qFromLittleEndian<quint32>(bytes.data() + stlHeader);
    if (room >= count * stlFacet) {
        // Some programs leave the count at 0, and some add a few bytes at the end.
        readBinaryStl(bytes, room % stlFacet == 0 ? room / stlFacet : count, source);
    } else if (const QByteArrayView text = meshText(bytes); bytes.left(stlStart).contains('\0')) {
        throw BadFile{Text::tr("the file is truncated: it is shorter than its header says")};
    } else {
        readTextStl(MeshWords(text), source);
    }
}

} // namespace orrery
