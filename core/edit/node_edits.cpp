#include "core/edit/node_edits.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"

#include <QSet>

namespace orrery {
namespace {

void setOnEach(Document& document, const QString& title, const std::vector<NodeId>& ids, const Property& property,
               const Value& value) {
    std::vector<ValueEdit> edits;
    edits.reserve(ids.size());
    for (const NodeId id : ids) {
        edits.push_back({{id}, &property, value});
    }
    document.setValues(title.arg(nodesInWords(document.scene(), ids)), std::move(edits));
}

} // namespace

QString nodesInWords(const Scene& scene, const std::vector<NodeId>& ids) {
    if (ids.size() != 1) {
        return Text::tr("%1 nodes").arg(ids.size());
    }
    return ids.front() == worldId ? Text::tr("the scene") : Text::tr("\"%1\"").arg(shownName(scene, ids.front(), 30));
}

QString unusedName(const Scene& scene, NodeId parent, const QString& wanted) {
    QSet<QString> taken;
    for (const NodeId sibling : scene.children(parent)) {
        taken.insert(scene.name(sibling));
    }
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = wanted + QString::number(number);
    }
    return name;
}

void addNode(Document& document, Node node) {
    const QString title = Text::tr("Add \"%1\"").arg(oneLine(node.values[nodes::name]));
    const Place place = document.scene().endOf(node.parent);
    document.insert(title, place, {std::move(node)});
}

void deleteNodes(Document& document, const std::vector<NodeId>& ids) {
    document.remove(Text::tr("Delete %1").arg(nodesInWords(document.scene(), ids)), ids);
}

void renameNode(Document& document, NodeId id, const QString& name) {
    setOnEach(document, Text::tr("Rename %1"), {id}, nodes::name, name);
}

void setVisible(Document& document, const std::vector<NodeId>& ids, bool visible) {
    setOnEach(document, visible ? Text::tr("Show %1") : Text::tr("Hide %1"), ids, nodes::visible, visible);
}

void setLocked(Document& document, const std::vector<NodeId>& ids, bool locked) {
    setOnEach(document, locked ? Text::tr("Lock %1") : Text::tr("Unlock %1"), ids, nodes::locked, locked);
}

void editParts(Document& document, const QString& title, const std::vector<NodeId>& ids, Part part,
               const std::function<void(const Node& node, std::vector<Record>& records)>& change) {
    document.asOneStep(title, [&] {
        for (const NodeId id : ids) {
            const Node& node = document.scene().node(id);
            std::vector<Record> records = node.parts(part);
            change(node, records);
            document.setParts(title, id, part, std::move(records));
        }
    });
}

} // namespace orrery
