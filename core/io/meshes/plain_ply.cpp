#include "core/io/meshes/mender.h"
#include "core/io/meshes/plain_mesh.h"
#include "core/io/project.h"
#include "core/text/text.h"

#include <QList>

#include <algorithm>
#include <map>

namespace orrery {

namespace {

struct NumberType {
    int size = 0;
    bool isWhole = true;
};

struct Field {
    NumberType type;
    /// That of a list's length. Its size is 0 for a single number.
    NumberType lengthType;
    bool isCorners;
};

struct Element {
    QByteArray name;
    qint64 count;
    std::vector<Field> fields = {};
};

/// Goes through the whole file as its header lays it out.
class PlyWalk {
public:
    explicit PlyWalk(const QByteArray& text) : text_(text), mender_(text) {}

    QByteArray run() {
        readHeader();
        for (const Element& element : elements_) {
            for (qint64 item = 0; item < element.count; ++item) {
                std::ranges::for_each(element.fields, [&](const Field& field) { readField(field); });
                mender_.add(isText_ ? "\n" : "");
            }
        }
        mender_.skipTo(text_.size());
        return mender_.finish();
    }

private:
    /// In lower case.
    QByteArray copyWord() {
        QByteArray word = mender_.takeWord().toByteArray().toLower();
        mender_.add(word + ' ');
        return word;
    }

    void readHeader() {
        if (const QByteArrayView magic = mender_.takeWord(); magic.compare("ply", Qt::CaseInsensitive) != 0) {
            mender_.refuse("ply", magic);
        }
        mender_.add("ply\n");
        readFormat();
        for (QByteArray word = nextKeyword(); word != "end_header"; word = nextKeyword()) {
            mender_.add(word + ' ');
            if (word == "element") {
                readElement();
            } else if (word == "property" && !elements_.empty()) {
                readProperty(elements_.back());
            } else {
                mender_.refuse(Text::tr("element, property or end_header"), word);
            }
            mender_.add("\n");
        }
        mender_.add(textureLine_ + "end_header\n");
        mender_.skipTo(std::min(endOfLine() + 1, text_.size()));
        checkElements();
    }

    qsizetype endOfLine() const {
        return std::find(text_.begin() + mender_.position(), text_.end(), '\n') - text_.begin();
    }

    /// It passes over comments.
    QByteArray nextKeyword() {
        for (;;) {
            QByteArray word = mender_.takeWord().toByteArray().toLower();
            if (word != "comment" && word != "obj_info") {
                return word;
            }
            const QByteArray rest = text_.sliced(mender_.position(), endOfLine() - mender_.position()).trimmed();
            if (rest.startsWith("TextureFile ")) {
                textureLine_ = "comment " + rest + '\n';
            }
            mender_.skipTo(endOfLine());
        }
    }

    void readFormat() {
        if (const QByteArray word = nextKeyword(); word != "format") {
            mender_.refuse("format", word);
        }
        mender_.add("format ");
        const QByteArray format = copyWord();
        isText_ = format == "ascii";
        isBigEndian_ = format == "binary_big_endian";
        if (!isText_ && !isBigEndian_ && format != "binary_little_endian") {
            mender_.refuse("ascii, binary_little_endian, binary_big_endian", format);
        }
        mender_.takeWord();
        mender_.add("1.0\n");
    }

    void readElement() {
        const QByteArray name = copyWord();
        const QByteArrayView word = mender_.takeWord();
        const auto count = static_cast<qint64>(mender_.addNumber(word, Expect::WholeNumbers));
        if (count < 0 || count > text_.size()) {
            mender_.refuse(Text::tr("a number from %1 to %2").arg(0).arg(text_.size()), word);
        }
        if (std::ranges::count(elements_, name, &Element::name) > 0) {
            mender_.refuse(oneLine(name) + u' ' + Text::tr("is given twice"));
        }
        elements_.push_back({name, count});
        vertexCount_ = name == "vertex" ? count : vertexCount_;
    }

    NumberType typeNamed(const QByteArray& name) const {
        static const std::map<QByteArray, NumberType> types{
            {"char", {1}},          {"uchar", {1}},          {"int8", {1}},          {"uint8", {1}},
            {"short", {2}},         {"ushort", {2}},         {"int16", {2}},         {"uint16", {2}},
            {"int", {4}},           {"uint", {4}},           {"int32", {4}},         {"uint32", {4}},
            {"float", {4, false}},  {"float32", {4, false}}, {"double", {8, false}}, {"double64", {8, false}},
            {"float64", {8, false}}};
        if (!types.contains(name)) {
            mender_.refuse(Text::tr("a type such as float"), name);
        }
        return types.at(name);
    }

    void readProperty(Element& element) {
        const QByteArray first = copyWord();
        const NumberType lengthType = first == "list" ? typeNamed(copyWord()) : NumberType();
        const NumberType type = typeNamed(first == "list" ? copyWord() : first);
        const QByteArray name = copyWord();
        const bool isCorners = element.name == "face" && (name == "vertex_indices" || name == "vertex_index");
        if (!lengthType.isWhole || (isCorners && (!type.isWhole || first != "list")) ||
            (first == "list" && element.name == "vertex")) {
            mender_.refuse(Text::tr("the property %1 has the wrong type").arg(oneLine(name)));
        }
        element.fields.push_back({type, lengthType, isCorners});
    }

    void checkElements() const {
        const auto hasFaces = [](const Element& element) {
            return element.count > 0 &&
                   (element.name == "tristrips" || std::ranges::count(element.fields, true, &Field::isCorners) == 1);
        };
        const auto isHollow = [](const Element& element) { return element.count > 0 && element.fields.empty(); };
        if (std::ranges::none_of(elements_, hasFaces) || std::ranges::any_of(elements_, isHollow)) {
            throw BadFile{Text::tr("it has no triangles, or is truncated")};
        }
    }

    /// A binary number is given as if it were an unsigned integer.
    double readNumber(const NumberType& type) {
        if (isText_) {
            const double number =
                mender_.addNumber(mender_.takeWord(), type.isWhole ? Expect::WholeNumbers : Expect::Numbers);
            mender_.add(" ");
            return number;
        }
        const qsizetype start = mender_.position();
        if (start + type.size > text_.size()) {
            throw BadFile{Text::tr("the file is truncated: it is shorter than its header says")};
        }
        mender_.copyTo(start + type.size);
        double number = 0;
        for (int byte = 0; byte < type.size; ++byte) {
            number = 256 * number + static_cast<uchar>(text_[start + (isBigEndian_ ? byte : type.size - 1 - byte)]);
        }
        return number;
    }

    void readField(const Field& field) {
        const auto length = static_cast<qint64>(field.lengthType.size == 0 ? 1 : readNumber(field.lengthType));
        bool isSound = length >= (field.isCorners ? 3 : 0);
        for (qint64 item = 0; item < length; ++item) {
            const double number = readNumber(field.type);
            isSound = isSound && (!field.isCorners || (number >= 0 && number < static_cast<double>(vertexCount_)));
        }
        if (!isSound) {
            const QString cause = Text::tr("a face needs three or more of the file's vertices");
            isText_ ? mender_.refuse(cause) : throw BadFile{cause};
        }
    }

    const QByteArray& text_;
    Mender mender_;
    std::vector<Element> elements_;
    QByteArray textureLine_;
    qint64 vertexCount_ = 0;
    bool isText_ = true;
    bool isBigEndian_ = false;
};

} // namespace

QByteArray plainPly(const QByteArray& text) {
    return PlyWalk(text).run();
}

} // namespace orrery
