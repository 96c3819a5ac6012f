#include "core/meshes/ply_table.h"

#include "core/files/problem.h"
#include "core/text/text.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace orrery {

namespace {

template <class Number>
PlyTable::NumberType plyType(const char* name, const char* otherName) {
    return {name, otherName, sizeof(Number), std::is_integral_v<Number>,
            [](const char* bytes, bool isBigEndian) -> double {
                return isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
            }};
}

} // namespace

const PlyTable::Field* PlyTable::Element::field(const QByteArrayList& names) const {
    const auto found = std::ranges::find_if(fields, [&](const Field& other) { return names.contains(other.name); });
    return found == fields.end() ? nullptr : &*found;
}

PlyTable::PlyTable(QByteArrayView bytes) : bytes_(bytes), words_(bytes) {
    if (const QByteArray magic = nextWord(); magic != "ply") {
        words_.refuse("ply", magic);
    }
    for (QByteArray word = nextWord(); word != "end_header" || format_ == Format::Unknown; word = nextWord()) {
        if (word == "format") {
            readFormat();
        } else if (word == "element") {
            readElement();
        } else if (word == "property" && !elements_.empty()) {
            readProperty(elements_.back());
        } else if (!isRemark(word)) {
            words_.refuse(format_ == Format::Unknown ? "format" : Text::tr("element, property or end_header"), word);
        } else if (MeshWords rest(words_.restOfLine()); isWord(rest.next(), "texturefile")) {
            textureFiles_ << QString::fromUtf8(rest.restOfLine());
        }
    }
    if (!isText()) {
        words_.restOfLine();
        const qsizetype end = words_.position();
        words_.moveTo(std::min(end + (bytes.sliced(end).startsWith("\r\n") ? 2 : 1), bytes.size()));
    }
}

bool PlyTable::isRemark(const QByteArray& firstWord) const {
    // Some programs put their name above the elements, as it is. Further down, such a line may be a lost property.
    return firstWord == "comment" || firstWord == "obj_info" ||
           (elements_.empty() && !QByteArrayList{"", "end_header", "property"}.contains(firstWord));
}

void PlyTable::readFormat() {
    const QByteArray name = nextWord();
    format_ = name == "ascii"                  ? Format::Text
              : name == "binary_little_endian" ? Format::LittleEndian
              : name == "binary_big_endian"    ? Format::BigEndian
                                               : Format::Unknown;
    if (format_ == Format::Unknown) {
        words_.refuse("ascii, binary_little_endian, binary_big_endian", name);
    }
    words_.restOfLine();
}

void PlyTable::readElement() {
    const QByteArray name = nextWord();
    const QByteArrayView word = words_.next();
    const std::int64_t count = words_.wholeNumber(word);
    if (count < 0) {
        words_.refuse(Text::tr("a whole number"), word);
    }
    if (name == "vertex" && std::ranges::count(elements_, name, &Element::name) > 0) {
        words_.refuse("element vertex " + Text::tr("is given twice"));
    }
    elements_.push_back({name, count});
}

void PlyTable::readProperty(Element& element) {
    const QByteArray first = nextWord();
    const NumberType* lengthType = first == "list" ? typeNamed(nextWord()) : nullptr;
    const NumberType* type = typeNamed(first == "list" ? nextWord() : first);
    const QByteArray name = nextWord();
    if ((lengthType && !lengthType->isWhole) || (name.startsWith("vertex_ind") && !type->isWhole)) {
        words_.refuse(Text::tr("the property %1 has the wrong type").arg(oneLine(name)));
    }
    element.fields.push_back({name, type, lengthType});
}

const PlyTable::NumberType* PlyTable::typeNamed(const QByteArray& name) const {
    static const std::array types{plyType<qint8>("char", "int8"),     plyType<quint8>("uchar", "uint8"),
                                  plyType<qint16>("short", "int16"),  plyType<quint16>("ushort", "uint16"),
                                  plyType<qint32>("int", "int32"),    plyType<quint32>("uint", "uint32"),
                                  plyType<float>("float", "float32"), plyType<double>("double", "float64")};
    const auto* const found = std::ranges::find_if(
        types, [&](const NumberType& type) { return name == type.name || name == type.otherName; });
    if (found == types.end()) {
        words_.refuse(Text::tr("a type such as float"), name);
    }
    return found;
}

double PlyTable::readNumber(const NumberType& type) {
    if (isText()) {
        return type.isWhole ? static_cast<double>(words_.wholeNumber(words_.next())) : words_.number(words_.next());
    }
    const qsizetype start = words_.position();
    if (start + type.size > bytes_.size()) {
        refuse(Text::tr("the file is truncated: it is shorter than its header says"));
    }
    words_.moveTo(start + type.size);
    return type.read(bytes_.data() + start, format_ == Format::BigEndian);
}

void PlyTable::readRow(Element& element) {
    for (Field& field : element.fields) {
        field.numbers.clear();
        for (auto left = static_cast<std::int64_t>(field.lengthType ? readNumber(*field.lengthType) : 1); left > 0;
             --left) {
            field.numbers.push_back(readNumber(*field.type));
        }
    }
    // A line may have more numbers than the header names.
    if (isText()) {
        words_.restOfLine();
    }
}

void PlyTable::refuse(const QString& cause) const {
    if (isText()) {
        words_.refuse(cause);
    }
    throw BadFile{cause};
}

} // namespace orrery
