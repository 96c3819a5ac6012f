#include "core/edit/node_edits.h"

#include "core/animators/joint_values.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

#include <unordered_set>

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

void addNode(Document& document, Node node) {
    const QString title = Text::tr("Add \"%1\"").arg(oneLine(node.values[nodes::name]));
    const Place place = document.scene().endOf(node.parent);
    document.insert(title, place, {std::move(node)});
}

void deleteNodes(Document& document, const std::vector<NodeId>& ids) {
    document.remove(Text::tr("Delete %1").arg(nodesInWords(document.scene(), ids)), ids);
}

void renameNode(Document& document, NodeId id, const QString& name) {
    std::vector<ValueEdit> edits{{{id}, &nodes::name, name}};
    std::ranges::move(editsToKeepMimics(document.scene(), edits), std::back_inserter(edits));
    document.setValues(Text::tr("Rename %1").arg(nodesInWords(document.scene(), {id})), std::move(edits));
}

void shiftInOrder(Document& document, const std::vector<NodeId>& ids, int direction) {
    const Scene& scene = document.scene();
    std::vector<NodeId> roots = scene.topmost(ids);
    if (direction > 0) {
        std::ranges::reverse(roots);
    }
    const std::unordered_set<NodeId> moving(roots.begin(), roots.end());
    const QString title = Text::tr("Move %1 in the tree").arg(nodesInWords(scene, ids));
    document.asOneUndoStep(title, [&] {
        for (const NodeId id : roots) {
            const auto [parent, row] = scene.place(id);
            const int next = row + direction;
            if (next >= 0 && next < scene.endOf(parent).row && !moving.contains(scene.children(parent)[next])) {
                document.move(title, {id}, {parent, direction > 0 ? next + 1 : next});
            }
        }
    });
}

void setVisible(Document& document, const std::vector<NodeId>& ids, bool visible) {
    setOnEach(document, visible ? Text::tr("Show %1") : Text::tr("Hide %1"), ids, nodes::visible, visible);
}

void setLocked(Document& document, const std::vector<NodeId>& ids, bool locked) {
    setOnEach(document, locked ? Text::tr("Lock %1") : Text::tr("Unlock %1"), ids, nodes::locked, locked);
}

void editParts(Document& document, const QString& title, const std::vector<NodeId>& ids, Part part,
               const std::function<void(const Node& node, std::vector<Record>& records)>& change) {
    document.asOneUndoStep(title, [&] {
        std::vector<std::vector<Record>> lists;
        for (const NodeId id : ids) {
            const Node& node = document.scene().node(id);
            change(node, lists.emplace_back(node.parts(part)));
        }
        document.setParts(title, ids, part, std::move(lists));
    });
}

void movePart(Document& document, const QString& title, const std::vector<NodeId>& ids, Part part, int index,
              std::optional<int> other) {
    LessonEditor& lesson = document.lessonEditor();
    std::vector<LessonStep> steps = lesson.steps();
    const std::set<NodeId> changed = document.copies().withFollowers(ids, part);
    const auto isAffected = [&](const ValueEdit& edit) {
        return edit.address.part == part && changed.contains(edit.address.node);
    };
    const auto placeAfter = [&](int place) {
        return !other ? place - (place > index ? 1 : 0) : place == index ? *other : place == *other ? index : place;
    };
    for (LessonStep& step : steps) {
        std::erase_if(step.values,
                      [&](const ValueEdit& edit) { return !other && isAffected(edit) && edit.address.index == index; });
        for (ValueEdit& edit : step.values) {
            edit.address.index = isAffected(edit) ? placeAfter(edit.address.index) : edit.address.index;
        }
        std::vector<Record> items;
        for (const Records before = step.record[lesson::sliders]; const Record& item : before.all()) {
            const auto place = static_cast<int>(item[sliders::animator]);
            if (part != Part::Animator || !changed.contains(item[sliders::node])) {
                items.push_back(item);
            } else if (other || place != index) {
                items.push_back(Record(item).set(sliders::animator, placeAfter(place)));
            }
        }
        step.record.set(lesson::sliders, Records(std::move(items)));
    }
    document.asOneUndoStep(title, [&] {
        editParts(document, title, ids, part, [&](const Node&, std::vector<Record>& records) {
            other ? std::swap(records[index], records[*other]) : void(records.erase(records.begin() + index));
        });
        if (!steps.empty() && !lesson.shownStep()) {
            lesson.setSteps(title, std::move(steps));
        }
    });
}

} // namespace orrery
