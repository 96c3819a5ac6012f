#include "core/text/markdown.h"

#include <QRegularExpression>

#include <md4c.h>

namespace orrery {
namespace {

/// md4c's own writer, and Qt's, would pass on links and pictures.
class HtmlWriter {
public:
    void block(MD_BLOCKTYPE type, const void* detail, bool opens) {
        if (type == MD_BLOCK_OL && opens) {
            tag(QStringLiteral("ol start='%1'").arg(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start), true);
        } else if (type == MD_BLOCK_HR) {
            tag(opens ? "hr" : "", true);
        } else {
            static const std::map<MD_BLOCKTYPE, QString> tags{{MD_BLOCK_QUOTE, "blockquote"},
                                                              {MD_BLOCK_UL, "ul"},
                                                              {MD_BLOCK_OL, "ol"},
                                                              {MD_BLOCK_LI, "li"},
                                                              {MD_BLOCK_H, "h4"},
                                                              {MD_BLOCK_CODE, "pre"},
                                                              {MD_BLOCK_P, "p"}};
            tag(tags.contains(type) ? tags.at(type) : QString(), opens);
        }
    }

    void span(MD_SPANTYPE type, const void* detail, bool opens) {
        tag(type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_CODE ? "code" : "", opens);
        if (type == MD_SPAN_A && !opens) {
            const MD_ATTRIBUTE& link = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
            const QString address = QString::fromUtf8(link.text, link.size).toHtmlEscaped();
            html_ += html_.endsWith(address) ? QString() : " (" + address + u')';
        }
    }

    void text(MD_TEXTTYPE type, const QString& words) {
        if (type == MD_TEXT_BR) {
            tag("br", true);
        } else if (type == MD_TEXT_CODE) {
            html_ += words.toHtmlEscaped();
        } else {
            prose_ += type == MD_TEXT_ENTITY ? words : words.toHtmlEscaped();
        }
    }

    const QString& html() const { return html_; }

private:
    void tag(const QString& name, bool opens) {
        // One letter is lowered only if it ends its word, so that a name such as base_link stays as it is.
        static const QRegularExpression lowered(
            QStringLiteral(R"((?<=\S)_(?|\{([^{}]+)\}|(\d+|[a-zA-Z])(?![a-zA-Z\d_])))"));
        static const QRegularExpression raised(
            QStringLiteral(R"((?<=\S)\^(?|\{([^{}]+)\}|(-?\d+(?:\.\d+)?|[a-zA-Z])(?![a-zA-Z\d_])))"));
        html_ += std::exchange(prose_, {}).replace(lowered, "<sub>\\1</sub>").replace(raised, "<sup>\\1</sup>");
        html_ += name.isEmpty() ? name : (opens ? "<" : "</") + name + u'>';
    }

    QString html_;
    /// What has come since the last tag.
    QString prose_;
};

template <auto handle, bool opens, class Type>
int onTag(Type type, void* detail, void* writer) {
    (static_cast<HtmlWriter*>(writer)->*handle)(type, detail, opens);
    return 0;
}

int onText(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* writer) {
    static_cast<HtmlWriter*>(writer)->text(type, QString::fromUtf8(text, size));
    return 0;
}

} // namespace

QString htmlOfMarkdown(const QString& markdown) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_NOHTML;
    parser.enter_block = onTag<&HtmlWriter::block, true>;
    parser.leave_block = onTag<&HtmlWriter::block, false>;
    parser.enter_span = onTag<&HtmlWriter::span, true>;
    parser.leave_span = onTag<&HtmlWriter::span, false>;
    parser.text = onText;
    const QByteArray bytes = markdown.toUtf8();
    HtmlWriter writer;
    md_parse(bytes.data(), static_cast<MD_SIZE>(bytes.size()), &parser, &writer);
    return writer.html();
}

} // namespace orrery
