#include "core/files/problem.h"
#include "core/meshes/mesh_text_rewriter.h"
#include "core/meshes/plain_mesh.h"
#include "core/text/text.h"

#include <QMultiHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <limits>
#include <utility>

namespace orrery {

namespace {

constexpr int deepestNodes = 200;

/// A tag, and the text up to the next. Assimp takes much that is not well-formed XML, so an XML parser would see less
/// of a file than it does.
struct Tag {
    explicit Tag(QByteArrayView bytes)
        : head(bytes.first(bytes.contains('>') ? bytes.indexOf('>') + 1 : bytes.size())) {
        name = {head.begin() + 1, std::find_if(head.begin() + 1, head.end(), [](char character) {
                    return isSpace(character) || character == '>' || character == '/';
                })};
    }

    bool closes() const { return head.startsWith("</"); }
    bool opens() const { return !closes() && !head.endsWith("/>") && !name.startsWith('?') && !name.startsWith('!'); }

    /// An attribute's value, or null.
    QByteArrayView operator[](QStringView wanted) const {
        static const QRegularExpression attribute(QStringLiteral(R"re(\s([\w:]++)\s*=\s*(?|"([^"]*)"|'([^']*)'))re"));
        for (const QRegularExpressionMatch& match : attribute.globalMatch(QString::fromLatin1(head))) {
            if (match.capturedView(1) == wanted) {
                return head.sliced(match.capturedStart(2), match.capturedLength(2));
            }
        }
        return {};
    }

    QByteArrayView head;
    QByteArrayView name;
};

/// Assimp recurses over the nodes, and follows a cycle of them until the stack overflows.
class NodeCheck {
public:
    void take(const Tag& tag) {
        if (tag.name == "instance_node") {
            uses_.insert(open_.back(), tag[u"url"].toByteArray().mid(1));
        }
        int element = open_.back();
        if (tag.name == "node" || tag.name == "visual_scene") {
            element = ++count_;
            inside_.insert(open_.back(), element);
            named_.insert(tag[u"id"].toByteArray(), element);
        }
        if (tag.opens()) {
            open_ << element;
        } else if (tag.closes() && open_.size() > 1) {
            open_.removeLast();
        }
        if (open_.size() == deepestNodes) {
            refuse();
        }
    }

    void finish() const {
        QSet<int> level{0};
        for (int depth = 0; !level.isEmpty(); ++depth) {
            if (depth == deepestNodes) {
                refuse();
            }
            for (const int element : std::exchange(level, {})) {
                QList<int> next = inside_.values(element);
                std::ranges::for_each(uses_.values(element), [&](const QByteArray& id) { next << named_.values(id); });
                level += QSet(next.begin(), next.end());
            }
        }
    }

private:
    [[noreturn]] static void refuse() { throw BadFile{Text::tr("its nodes form a cycle, or are nested too deep")}; }

    /// Nodes are numbered as they come, and 0 is the file.
    int count_ = 0;
    QList<int> open_{0};
    QMultiHash<int, int> inside_;
    QMultiHash<int, QByteArray> uses_;
    QMultiHash<QByteArray, int> named_;
};

/// Assimp reads a geometry's numbers wherever an accessor says that they are.
class AccessorCheck {
public:
    void take(const Tag& tag, const MeshTextRewriter& place) {
        isInGeometry_ = tag.name == "geometry" || (isInGeometry_ && !tag.head.startsWith("</geometry"));
        if (tag.name.endsWith("_array")) {
            sizes_['#' + tag[u"id"].toByteArray()] = tag.name == "float_array" ? tag[u"count"].toDouble() : 0;
        } else if (tag.name == "accessor") {
            const double count = tag[u"count"].toDouble();
            const double stride = tag[u"stride"].isEmpty() ? 1 : tag[u"stride"].toDouble();
            const double offset = tag[u"offset"].toDouble();
            room_ = sizes_.value(tag[u"source"].toByteArray()) - offset - (count - 1) * stride;
            room_ = count == 0 ? unlimited : count < 0 || stride < 0 || offset < 0 ? 0 : room_;
        } else if (tag.name != "param" && !tag.head.startsWith("</param")) {
            room_ = unlimited;
        }
        room_ -= tag.name == "param" ? 1 : 0;
        if (isInGeometry_ && (tag.name == "param" || tag.name == "accessor") &&
            !(room_ >= (tag.name == "param" ? 0 : 1))) {
            place.refuse(Text::tr("the accessor runs past the end of its array"));
        }
    }

private:
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    bool isInGeometry_ = false;
    QHash<QByteArray, double> sizes_;
    /// How many more numbers the present accessor's last element can have.
    double room_ = unlimited;
};

} // namespace

QByteArray plainDae(const QByteArray& text) {
    MeshTextRewriter rewriter(text);
    NodeCheck nodes;
    AccessorCheck accessors;
    for (qsizetype start = text.indexOf('<'); start >= 0; start = text.indexOf('<', rewriter.position())) {
        if (QByteArrayView(text).sliced(start).startsWith("<!--")) {
            rewriter.copyTo(text.indexOf("-->", start) < 0 ? text.size() : text.indexOf("-->", start));
            continue;
        }
        const qsizetype end = text.indexOf('<', start + 1) < 0 ? text.size() : text.indexOf('<', start + 1);
        const Tag tag(QByteArrayView(text).sliced(start, end - start));
        if (const QByteArrayView count = tag[u"count"]; !count.isEmpty()) {
            rewriter.copyTo(count.begin() - text.begin());
            rewriter.copyNumbersTo(count.end() - text.begin(), Expect::WholeNumbers);
        }
        rewriter.copyTo(start + tag.head.size());
        nodes.take(tag);
        accessors.take(tag, rewriter);
        if (tag.opens() && (tag.name == "p" || tag.name == "vcount")) {
            rewriter.copyNumbersTo(end, Expect::WholeNumbers);
        }
    }
    nodes.finish();
    return rewriter.finish();
}

} // namespace orrery
