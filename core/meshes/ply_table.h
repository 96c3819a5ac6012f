#pragma once

#include "core/meshes/mesh_words.h"

#include <QByteArrayList>
#include <QStringList>

#include <vector>

namespace orrery {

/// The header of a PLY file, and then its rows one by one. What is wrong is thrown as a BadFile.
class PlyTable {
public:
    struct NumberType {
        const char* name;
        const char* otherName;
        int size;
        bool isWhole;
        double (*read)(const char* bytes, bool isBigEndian);
    };

    struct Field {
        /// In lower case.
        QByteArray name;
        const NumberType* type;
        /// That of a list's length, or null for a single number.
        const NumberType* lengthType;
        /// What it has in the row that was read last.
        std::vector<double> numbers = {};
    };

    struct Element {
        QByteArray name;
        std::int64_t count;
        std::vector<Field> fields = {};

        /// The first field with one of these names, or null.
        const Field* field(const QByteArrayList& names) const;
    };

    explicit PlyTable(QByteArrayView bytes);

    /// In the order of their rows.
    std::vector<Element>& elements() { return elements_; }
    const QStringList& textureFiles() const { return textureFiles_; }
    bool isText() const { return format_ == Format::Text; }

    void readRow(Element& element);
    /// In a text file, it names the present line.
    [[noreturn]] void refuse(const QString& cause) const;

private:
    enum class Format { Unknown, Text, LittleEndian, BigEndian };

    QByteArray nextWord() { return words_.next().toByteArray().toLower(); }
    bool isRemark(const QByteArray& firstWord) const;
    void readFormat();
    void readElement();
    void readProperty(Element& element);
    const NumberType* typeNamed(const QByteArray& name) const;
    double readNumber(const NumberType& type);

    QByteArrayView bytes_;
    MeshWords words_;
    Format format_ = Format::Unknown;
    std::vector<Element> elements_;
    QStringList textureFiles_;
};

} // namespace orrery
