#include "core/files/xml.h"

#include "core/files/problem.h"
#include "core/text/text.h"

#include <QStringDecoder>

#include <algorithm>
#include <sstream>
#include <utility>

namespace orrery {

namespace {

/// Stops at the first element that is nested deeper than this.
struct DepthCheck : pugi::xml_tree_walker {
    explicit DepthCheck(std::size_t limit) : deepest(limit) {}

    bool for_each(XmlElement& node) override {
        last = node;
        return node.type() != pugi::node_element || std::cmp_less(depth(), deepest);
    }

    std::size_t deepest;
    XmlElement last;
};

/// As in a="1"b="2".
bool lacksSpace(const QByteArray& text, const pugi::xml_parse_result& result) {
    return result.status == pugi::status_bad_attribute && result.offset < text.size() &&
           QByteArrayView("\"'").contains(text.at(result.offset - 1)) && text.at(result.offset) != ' ';
}

} // namespace

XmlFile::XmlFile(const QByteArray& bytes, std::size_t deepest) {
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes, u'<')
            .value_or(bytes.isValidUtf8() ? QStringConverter::Utf8 : QStringConverter::Latin1);
    if (encoding == QStringConverter::Latin1 && !bytes.left(100).toLower().contains("iso-8859-1")) {
        warnings_ << Text::tr("the file is not UTF-8 text, and is read as Latin-1");
    }
    QByteArray text = encoding == QStringConverter::Utf8 ? bytes : QString(QStringDecoder(encoding)(bytes)).toUtf8();
    pugi::xml_parse_result result = parse(text);
    // TinyXML, which robots are written against, needs no space between attributes and stops after the top element.
    constexpr qsizetype mostBytesReread = 200'000'000;
    for (qsizetype reread = 0; lacksSpace(text, result) && reread < mostBytesReread; reread += text.size()) {
        if (reread == 0) {
            warnings_ << onLine(lineAt(result.offset), Text::tr("a space is missing between two attributes"));
        }
        result = parse(text.insert(result.offset, ' '));
    }
    if (DepthCheck check(deepest); !document_.traverse(check)) {
        refuse(check.last, Text::tr("the XML is nested more than %1 deep").arg(deepest));
    }
    if (!result) {
        const int line = lineAt(result.offset);
        if (!parse(text.left(text.lastIndexOf('<', result.offset)))) {
            const bool endsEarly = document_.first_child() && text.indexOf('<', result.offset + 1) < 0 &&
                                   (result.offset + 1 >= text.size() || !text.trimmed().endsWith('>'));
            throw BadFile{
                Text::tr("not valid XML: %1").arg(endsEarly ? Text::tr("the file is truncated") : result.description()),
                line};
        }
        warnings_ << onLine(line, Text::tr("what follows the top element is ignored"));
    }
}

pugi::xml_parse_result XmlFile::parse(QByteArrayView text) {
    lineStarts_.clear();
    qsizetype start = 0;
    do {
        lineStarts_.push_back(start);
        start = text.indexOf('\n', start) + 1;
    } while (start > 0);
    return document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
}

int XmlFile::lineAt(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

void XmlFile::refuse(XmlElement where, const QString& cause) const {
    throw BadFile{cause, lineOf(where)};
}

QByteArray xmlText(XmlElement element, unsigned format) {
    std::ostringstream text;
    element.print(text, "  ", format);
    return QByteArray::fromStdString(text.str());
}

std::vector<XmlElement> elementsIn(XmlElement parent) {
    std::vector<XmlElement> elements;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(elements),
                 [](XmlElement child) { return child.type() == pugi::node_element; });
    return elements;
}

} // namespace orrery
