#include "core/io/project/orrery_format.h"
#include "core/io/project/value_json.h"
#include "core/overlays/overlay.h"

#include <algorithm>
#include <ranges>

namespace orrery {
namespace {

using Texts = std::vector<std::string>;

std::string onOneLine(char open, const Texts& items, char close) {
    std::string text(1, open);
    for (const std::string& item : items) {
        text.append(text.size() == 1 ? "" : ", ").append(item);
    }
    return text + close;
}

/// One item to a line. `depth` is the indentation of the line on which the bracket opens.
std::string onLines(char open, const Texts& items, char close, std::size_t depth) {
    if (items.empty()) {
        return {open, close};
    }
    std::string text(1, open);
    for (const std::string& item : items) {
        text.append(text.size() == 1 ? "\n" : ",\n").append(2 * depth + 2, ' ').append(item);
    }
    return text.append("\n").append(2 * depth, ' ') + close;
}

std::string member(std::string_view key, const std::string& value) {
    return std::string("\"").append(key).append("\": ").append(value);
}

void addProperty(Texts& members, const Record& record, const Property& property) {
    if (!record.isInitial(property) || property.required(record)) {
        members.push_back(member(property.key, valueText(property, record.value(property))));
    }
}

/// As a number is by its keys.
bool isReplacedByGroup(const Record& record, const Property& property) {
    if (property.type != ValueType::Number || record.isInitial(property)) {
        return false;
    }
    const std::vector<const Property*>& all = record.schema().properties;
    const auto first = std::ranges::find(all, std::string_view(property.key), &Property::group);
    return first != all.end() && !record.isInitial(**first);
}

void addList(Texts& members, std::string_view key, const Texts& items, std::size_t depth) {
    if (!items.empty()) {
        members.push_back(
            member(key, items.size() == 1 ? onOneLine('[', items, ']') : onLines('[', items, ']', depth)));
    }
}

Texts linkTo(std::string_view key, NodeId id) {
    return id == worldId ? Texts() : Texts{member(key, std::to_string(id))};
}

/// The parts of a file of one version.
struct Wording {
    int version;

    void addUnknownMembers(Texts& members, const Record& record, std::string_view group) const {
        for (const UnknownMember& unknown : record.unknownMembers()) {
            if (unknown.group == group) {
                members.push_back(jsonString(savedKey(record, unknown, version)) + ": " + unknown.json);
            }
        }
    }

    std::string groupText(const Record& record, std::string_view group) const {
        Texts members;
        for (const Property* property : record.schema().properties) {
            if (property->group == group) {
                addProperty(members, record, *property);
            }
        }
        addUnknownMembers(members, record, group);
        return onOneLine('{', members, '}');
    }

    Texts withValues(Texts members, const Record& record, const Property* alreadyWritten = nullptr) const {
        std::string_view lastGroup;
        std::string_view writtenGroup;
        for (const Property* property : record.schema().properties) {
            const bool opensGroup =
                std::exchange(lastGroup, property->group) != property->group || property->opensGroup;
            if (property->group.empty() && property != alreadyWritten && !isReplacedByGroup(record, *property)) {
                addProperty(members, record, *property);
            } else if (!property->group.empty() && property->group != writtenGroup && opensGroup &&
                       !record.isInitial(*property)) {
                writtenGroup = property->group;
                members.push_back(member(property->group, groupText(record, property->group)));
            }
        }
        addUnknownMembers(members, record, {});
        return members;
    }

    Texts recordTexts(const std::vector<Record>& records) const {
        Texts texts;
        for (const Record& record : records) {
            const std::string_view kind = record.schema().key;
            texts.push_back(onOneLine(
                '{', withValues(kind.empty() ? Texts() : Texts{member("kind", jsonString(kind))}, record), '}'));
        }
        return texts;
    }

    std::string nodeText(const Node& node) const {
        Texts members = linkTo("id", node.id);
        addProperty(members, node.values, nodes::name);
        std::ranges::move(withValues(linkTo("parent", node.parent), node.values, &nodes::name),
                          std::back_inserter(members));
        addList(members, "shapes", recordTexts(node.shapes), 3);
        addList(members, "animators", recordTexts(node.animators), 3);
        return onLines('{', members, '}', 2);
    }

    std::string paneText(const PaneState& pane, const Scene& scene, std::size_t depth) const {
        Texts members = withValues(linkTo("from", pane.frame(scene)), pane.options);
        Texts grids;
        for (const NodeId id : pane.otherGrids) {
            if (scene.contains(id)) {
                grids.push_back(std::to_string(id));
            }
        }
        if (grids != Texts{std::to_string(worldId)}) {
            members.push_back(member("otherGrids", onOneLine('[', grids, ']')));
        }
        Texts cameraTexts;
        for (const auto& [id, camera] : pane.cameras) {
            if (scene.contains(id)) {
                cameraTexts.push_back(onOneLine('{', withValues(linkTo("from", id), camera), '}'));
            }
        }
        addList(members, "cameras", cameraTexts, depth + 1);
        return cameraTexts.empty() ? onOneLine('{', members, '}') : onLines('{', members, '}', depth);
    }

    void addView(Texts& outer, const ViewState& view, const Scene& scene, std::size_t depth) const {
        Texts members = withValues({}, view.playback);
        Texts paneTexts;
        for (const PaneState& pane : view.panes) {
            paneTexts.push_back(paneText(pane, scene, depth + 2));
        }
        if (paneTexts != Texts{"{}"}) {
            members.push_back(member("panes", onLines('[', paneTexts, ']', depth + 1)));
        }
        std::vector<Record> whole = view.overlays;
        std::erase_if(whole, [&](const Record& overlay) { return !overlays::isWhole(overlay, scene); });
        addList(members, "overlays", recordTexts(whole), depth + 1);
        if (!members.empty()) {
            outer.push_back(member("view", onLines('{', members, '}', depth)));
        }
    }

    std::string stepText(const LessonStep& step, const Scene& scene) const {
        std::vector<ValueEdit> values = step.valuesFor(scene);
        std::ranges::sort(values, {},
                          [](const ValueEdit& edit) { return std::pair(edit.address, edit.property->path()); });
        Texts valueTexts;
        for (const auto& [address, property, value] : values) {
            Texts members{member("node", std::to_string(address.node))};
            if (address.part != Part::Node) {
                members.push_back(
                    member(address.part == Part::Shape ? "shape" : "animator", std::to_string(address.index)));
            }
            const bool isNone =
                value == property->initial && (property->isOptional() || property->type == ValueType::Key);
            members.push_back(member(property->path(), isNone ? "null" : valueText(*property, value)));
            valueTexts.push_back(onOneLine('{', members, '}'));
        }
        Texts members = withValues({}, step.record);
        addList(members, "values", valueTexts, 3);
        addView(members, step.view, scene, 3);
        return onLines('{', members, '}', 2);
    }
};

} // namespace

OrreryText::OrreryText(const Scene& scene, const Record& settings, const std::vector<Record>& input,
                       const ViewState& view, const std::vector<LessonStep>& steps)
    : version_(scene, view, steps) {
    const Wording wording{version_.number};
    const std::string start =
        onLines('{', wording.withValues({member("orrery", std::to_string(version_.number))}, settings), '}', 0);
    text_ = QByteArray::fromStdString(start).chopped(2) + ",\n  \"nodes\": [";

    Texts members;
    addList(members, "input", wording.recordTexts(input), 1);
    wording.addView(members, view, scene, 1);
    Texts stepTexts;
    std::ranges::transform(steps, std::back_inserter(stepTexts),
                           [&](const LessonStep& step) { return wording.stepText(step, scene); });
    if (!steps.empty()) {
        members.push_back(member("steps", onLines('[', stepTexts, ']', 1)));
    }
    for (const std::string& rest : members) {
        end_.append(",\n  ").append(QByteArrayView(rest));
    }
}

QByteArray OrreryText::of(const Node& node, int version) {
    return QByteArray::fromStdString(Wording{version}.nodeText(node));
}

void OrreryText::addNode(const QByteArray& nodeText) {
    text_.append(text_.endsWith('[') ? "\n    " : ",\n    ").append(nodeText);
}

QByteArray OrreryText::finish() && {
    text_.append(text_.endsWith('[') ? "]" : "\n  ]").append(end_).append("\n}\n");
    return std::move(text_);
}

QByteArray writeOrrery(const Scene& scene, const ViewState& view, const std::vector<LessonStep>& steps) {
    OrreryText text(scene, scene.settings(), scene.input, view, steps);
    for (const Node* node : scene.nodesInOrder() | std::views::drop(1)) {
        text.addNode(OrreryText::of(*node, text.version().number));
    }
    return std::move(text).finish();
}

} // namespace orrery
