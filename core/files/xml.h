#pragma once

#include <QByteArray>
#include <QStringList>

#include <pugixml.hpp>

#include <vector>

namespace orrery {

using XmlElement = pugi::xml_node;

/// An XML file, read as leniently as robots' and modellers' own programs read it.
class XmlFile {
public:
    /// What keeps it from being a tree of at most this depth is thrown as a BadFile.
    XmlFile(const QByteArray& bytes, std::size_t deepest);

    /// The parent of the top element.
    XmlElement root() const { return document_; }
    /// What is not XML in it, and has been read all the same.
    const QStringList& warnings() const { return warnings_; }
    int lineOf(XmlElement node) const { return lineAt(node.offset_debug()); }
    [[noreturn]] void refuse(XmlElement where, const QString& cause) const;

private:
    pugi::xml_parse_result parse(QByteArrayView text);
    int lineAt(std::ptrdiff_t offset) const;

    pugi::xml_document document_;
    std::vector<std::ptrdiff_t> lineStarts_;
    QStringList warnings_;
};

/// Empty if the element does not have it.
inline QString attributeOf(XmlElement element, const char* name) {
    return QString::fromUtf8(element.attribute(name).value());
}

inline std::string_view tagOf(XmlElement element) {
    return element.name();
}

/// `format` is one of pugixml's.
QByteArray xmlText(XmlElement element, unsigned format);

/// Without the text between them.
std::vector<XmlElement> elementsIn(XmlElement parent);

} // namespace orrery
