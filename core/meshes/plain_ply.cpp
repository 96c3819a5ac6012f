#include "core/files/problem.h"
#include "core/meshes/mesh_text_rewriter.h"
#include "core/meshes/plain_mesh.h"
#include "core/text/text.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <map>
#include <utility>

namespace orrery {

namespace {

struct NumberType {
    /// As Assimp knows it.
    const char* name;
    int size;
    bool isWhole;
    double (*read)(const char* bytes, bool isBigEndian);
};

template <class Number>
NumberType typeOf(const char* name) {
    return {name, sizeof(Number), std::is_integral_v<Number>, [](const char* bytes, bool isBigEndian) -> double {
                return isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
            }};
}

struct Field {
    QByteArray name;
    const NumberType* type;
    /// That of a list's length, or null for a single number.
    const NumberType* lengthType;
};

struct Element {
    QByteArray name;
    qint64 count;
    std::vector<Field> fields = {};
};

template <class Number>
void append(QByteArray& text, Number number) {
    std::array<char, 32> digits{};
    text.append(QByteArrayView(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr))
        .append(' ');
}

/// Reads a whole PLY file of any encoding, and writes its vertices and faces again as text.
class PlyRewriter {
public:
    explicit PlyRewriter(const QByteArray& bytes) : bytes_(bytes), words_(bytes) {}

    QByteArray run() {
        readHeader();
        for (const Element& element : elements_) {
            for (qint64 item = 0; item < element.count && !element.fields.empty(); ++item) {
                readItem(element);
            }
        }
        if (faceCount_ == 0) {
            throw BadFile{Text::tr("it has no faces, and a cloud of points cannot be drawn")};
        }
        return "ply\nformat ascii 1.0\n" + textureLine_ + "element vertex " + QByteArray::number(vertexCount_) + '\n' +
               vertexLayout_ + "element face " + QByteArray::number(faceCount_) +
               "\nproperty list uint uint vertex_indices\n" +
               (hasCornerUvs_ ? "property list uint float texcoord\n" : "") + "end_header\n" + vertices_ + faces_;
    }

private:
    QByteArray nextWord() { return words_.takeWord().toByteArray().toLower(); }

    QByteArray restOfLine() {
        const qsizetype start = words_.position();
        words_.skipTo(
            std::find_if(bytes_.begin() + start, bytes_.end(), [](char next) { return next == '\n' || next == '\r'; }) -
            bytes_.begin());
        return bytes_.sliced(start, words_.position() - start).trimmed();
    }

    void readHeader() {
        if (const QByteArray magic = nextWord(); magic != "ply") {
            words_.refuse("ply", magic);
        }
        for (QByteArray word = nextWord(); word != "end_header" || format_.isEmpty(); word = nextWord()) {
            if (word == "format") {
                readFormat();
            } else if (word == "comment" || word == "obj_info") {
                const QByteArray rest = restOfLine();
                textureLine_ = rest.startsWith("TextureFile ") && !rest.contains('\0') && !rest.contains('\f')
                                   ? "comment " + rest + '\n'
                                   : textureLine_;
            } else if (word == "element") {
                readElement();
            } else if (word == "property" && !elements_.empty()) {
                readProperty(elements_.back());
            } else {
                words_.refuse(format_.isEmpty() ? "format" : Text::tr("element, property or end_header"), word);
            }
        }
        if (format_ != "ascii") {
            restOfLine();
            words_.skipTo(
                std::min(words_.position() + (bytes_.mid(words_.position(), 2) == "\r\n" ? 2 : 1), bytes_.size()));
        }
    }

    void readFormat() {
        format_ = nextWord();
        if (format_ != "ascii" && format_ != "binary_little_endian" && format_ != "binary_big_endian") {
            words_.refuse("ascii, binary_little_endian, binary_big_endian", format_);
        }
        nextWord();
    }

    void readElement() {
        const QByteArray name = nextWord();
        const QByteArrayView word = words_.takeWord();
        const auto count = static_cast<qint64>(words_.numberIn(word, Expect::WholeNumbers));
        if (count < 0) {
            words_.refuse(Text::tr("a whole number"), word);
        }
        if (name == "vertex" && std::exchange(vertexCount_, count) >= 0) {
            words_.refuse("element vertex " + Text::tr("is given twice"));
        }
        elements_.push_back({name, count});
    }

    const NumberType* typeNamed(const QByteArray& name) const {
        static const std::map<QByteArray, NumberType> types{
            {"int8", typeOf<qint8>("char")},     {"uint8", typeOf<quint8>("uchar")},
            {"int16", typeOf<qint16>("short")},  {"uint16", typeOf<quint16>("ushort")},
            {"int32", typeOf<qint32>("int")},    {"uint32", typeOf<quint32>("uint")},
            {"float32", typeOf<float>("float")}, {"float64", typeOf<double>("double")}};
        const auto found = std::ranges::find_if(
            types, [&](const auto& type) { return name == type.first || name == type.second.name; });
        if (found == types.end()) {
            words_.refuse(Text::tr("a type such as float"), name);
        }
        return &found->second;
    }

    void readProperty(Element& element) {
        const QByteArray first = nextWord();
        const NumberType* lengthType = first == "list" ? typeNamed(nextWord()) : nullptr;
        const NumberType* type = typeNamed(first == "list" ? nextWord() : first);
        const Field& field = element.fields.emplace_back(Field{nextWord(), type, lengthType});
        if ((lengthType && !lengthType->isWhole) || (isCorners(field) && !type->isWhole)) {
            words_.refuse(Text::tr("the property %1 has the wrong type").arg(oneLine(field.name)));
        }
        if (element.name == "vertex" && isKept(field)) {
            vertexLayout_ += "property " + QByteArray(type->name) + ' ' + field.name + '\n';
        }
        hasCornerUvs_ = hasCornerUvs_ || (element.name == "face" && field.name == "texcoord");
    }

    static bool isCorners(const Field& field) { return field.name == "vertex_indices" || field.name == "vertex_index"; }
    static bool isKept(const Field& field) {
        return !field.lengthType && std::ranges::all_of(field.name, [](char character) { return character > ' '; });
    }

    double readNumber(const NumberType& type) {
        if (format_ == "ascii") {
            return words_.numberIn(words_.takeWord(), type.isWhole ? Expect::WholeNumbers : Expect::Numbers);
        }
        const qsizetype start = words_.position();
        if (start + type.size > bytes_.size()) {
            throw BadFile{Text::tr("the file is truncated: it is shorter than its header says")};
        }
        words_.skipTo(start + type.size);
        return type.read(bytes_.data() + start, format_ == "binary_big_endian");
    }

    void readItem(const Element& element) {
        std::vector<double> corners;
        std::vector<double> uvs;
        const bool isVertex = element.name == "vertex";
        for (const Field& field : element.fields) {
            for (auto left = static_cast<qint64>(field.lengthType ? readNumber(*field.lengthType) : 1); left > 0;
                 --left) {
                const double number = readNumber(*field.type);
                if (isVertex && isKept(field)) {
                    field.type->isWhole ? append(vertices_, static_cast<qint64>(number))
                                        : append(vertices_, asFloat(number));
                } else if (isCorners(field) || field.name == "texcoord") {
                    (isCorners(field) ? corners : uvs).push_back(number);
                }
            }
        }
        // A line may have more numbers than the header names.
        if (format_ == "ascii") {
            restOfLine();
        }
        if (isVertex) {
            vertices_ += '\n';
        } else if (element.name == "face") {
            addFace(corners, uvs);
        } else if (element.name == "tristrips") {
            addStrips(corners);
        }
    }

    static float asFloat(double number) {
        return std::abs(number) <= std::numeric_limits<float>::max() ? static_cast<float>(number)
                                                                     : std::numeric_limits<float>::quiet_NaN();
    }

    void addFace(const std::vector<double>& corners, std::vector<double> uvs) {
        if (corners.size() < 3) {
            return;
        }
        ++faceCount_;
        append(faces_, corners.size());
        for (const double corner : corners) {
            if (corner < 0 || corner >= static_cast<double>(vertexCount_) || vertexLayout_.isEmpty()) {
                const QString cause =
                    Text::tr("a face names the vertex %1, which the file does not have").arg(corner, 0, 'f', 0);
                format_ == "ascii" ? words_.refuse(cause) : throw BadFile{cause};
            }
            append(faces_, static_cast<qint64>(corner));
        }
        if (hasCornerUvs_) {
            uvs.resize(2 * corners.size());
            append(faces_, uvs.size());
            std::ranges::for_each(uvs, [this](double number) { append(faces_, asFloat(number)); });
        }
        faces_ += '\n';
    }

    /// -1 ends a strip.
    void addStrips(const std::vector<double>& corners) {
        std::size_t length = 0;
        for (std::size_t last = 0; last < corners.size(); ++last) {
            length = corners[last] < 0 ? 0 : length + 1;
            if (length >= 3) {
                addFace({corners[last - 1 - length % 2], corners[last - 2 + length % 2], corners[last]}, {});
            }
        }
    }

    const QByteArray& bytes_;
    MeshTextRewriter words_;
    QByteArray format_;
    std::vector<Element> elements_;
    QByteArray textureLine_;
    qint64 vertexCount_ = -1;
    QByteArray vertexLayout_;
    QByteArray vertices_;
    qint64 faceCount_ = 0;
    bool hasCornerUvs_ = false;
    QByteArray faces_;
};

} // namespace

QByteArray plainPly(const QByteArray& text) {
    return PlyRewriter(text).run();
}

} // namespace orrery
