#include "core/io/project/view_reader.h"

#include "core/io/project/value_json.h"
#include "core/io/project/versions.h"
#include "core/lesson/sliders.h"
#include "core/overlays/overlay.h"
#include "core/scene/links.h"
#include "core/scene/script_keys.h"
#include "core/text/text.h"

namespace orrery {

namespace {

const Property frameId{.type = ValueType::Integer, .range = {worldId, maximumNodeId}};
const Property listIndex{.type = ValueType::Integer, .range = {0, 1e9}};
const Schema noProperties;

} // namespace

const Node* ViewReader::find(NodeId id) {
    for (std::size_t index = byId_.empty() ? 0 : nodes_.size(); index < nodes_.size(); ++index) {
        byId_[nodes_[index].id] = &nodes_[index];
    }
    return byId_.contains(id) ? byId_.at(id) : nullptr;
}

bool ViewReader::isThere(ObjectReader& reader, NodeId id) {
    if (id != worldId && !find(id)) {
        reader.warn(Text::tr("no node has the id %1, so it is not shown").arg(id));
        return false;
    }
    return true;
}

std::optional<NodeId> ViewReader::readFrame(ObjectReader& reader, const Json* member) {
    const std::optional<NodeId> id = reader.id(frameId, member);
    return id && isThere(reader, *id) ? id : std::nullopt;
}

ViewState ViewReader::viewIn(ObjectReader& owner) {
    ViewState view;
    owner.withObject("view", [&](ObjectReader& reader) {
        std::vector<PaneState> panes;
        reader.forEachObject("panes", QT_TRANSLATE_NOOP("Label", "pane %1"),
                             [&](ObjectReader& item) { panes.push_back(readPane(item)); });
        if (panes.size() > maximumPanes) {
            reader.refuseObject(Text::tr("there are at most %1 panes").arg(maximumPanes));
        } else if (!panes.empty()) {
            view.panes = std::move(panes);
        }
        reader.forEachObject("overlays", QT_TRANSLATE_NOOP("Label", "overlay %1"), [&](ObjectReader& item) {
            if (const OverlayKind* kind = item.kind(overlays::kinds())) {
                item.requireVersion(kind->since, kind->key);
                const Record overlay = item.finish(*kind);
                if (std::ranges::all_of(linksOf(overlay), [&](NodeId id) { return isThere(item, id); })) {
                    view.overlays.push_back(overlay);
                }
            }
        });
        view.playback = reader.finish(playback::schema);
    });
    return view;
}

PaneState ViewReader::readPane(ObjectReader& reader) {
    PaneState pane{.chosenFrame = readFrame(reader, reader.take("from")).value_or(worldId)};
    if (const Json* grids = reader.take("otherGrids"); grids && grids->type != Json::Type::Array) {
        reader.refuse(*grids, wrongType(Text::tr("a list of ids"), *grids));
    } else if (grids) {
        pane.otherGrids.clear();
        for (const Json& item : grids->children) {
            if (const std::optional<NodeId> frame = readFrame(reader, &item)) {
                pane.otherGrids.insert(*frame);
            }
        }
    }
    reader.forEachObject("cameras", QT_TRANSLATE_NOOP("Label", "camera %1"), [&](ObjectReader& item) {
        const Json* from = item.take("from");
        const std::optional<NodeId> frame = from ? readFrame(item, from) : worldId;
        Record camera = item.finish(cameras::schema);
        if (frame) {
            pane.cameras.insert_or_assign(*frame, std::move(camera));
        }
    });
    pane.options = reader.finish(panes::schema);
    return pane;
}

LessonStep ViewReader::step(ObjectReader& reader) {
    LessonStep step{.view = viewIn(reader)};
    reader.forEachObject("values", QT_TRANSLATE_NOOP("Label", "value %1"),
                         [&](ObjectReader& item) { readValues(item, step.values); });
    step.record = reader.finish(lesson::schema);
    std::vector<Record> items = step.record[lesson::sliders].all();
    for (Record& item : items) {
        const Node* node = find(item[sliders::node]);
        const double index = item[sliders::animator];
        const Schema& schema = node && index >= 0 && index < static_cast<double>(node->animators.size())
                                   ? node->animators[static_cast<std::size_t>(index)].schema()
                                   : nodes::schema;
        if (const Property* property = propertyNamed(schema, {}, item[sliders::key].toStdString())) {
            item.set(sliders::key, property->key);
        }
    }
    step.record.set(lesson::sliders, Records(std::move(items)));
    return step;
}

void ViewReader::readValues(ObjectReader& reader, std::vector<ValueEdit>& values) {
    const std::optional<NodeId> id = readFrame(reader, reader.takeRequired("node"));
    if (!id) {
        return;
    }
    Address address{*id};
    const Schema* schema = *id == worldId ? &settings::schema : &nodes::schema;
    for (const auto& [key, part] : {std::pair("shape", Part::Shape), std::pair("animator", Part::Animator)}) {
        if (const std::optional<NodeId> index = reader.id(listIndex, reader.take(key))) {
            if (*id == worldId || *index >= std::ssize(find(*id)->parts(part))) {
                reader.warn(Text::tr("the node has no \"%1\" at the index %2, so these values are dropped")
                                .arg(key)
                                .arg(*index));
                return;
            }
            address = {*id, part, static_cast<int>(*index)};
            schema = &find(*id)->parts(part)[*index].schema();
        }
    }
    Record stepped = address.part == Part::Node ? Record(*schema) : find(*id)->parts(address.part)[address.index];
    for (const Property* property : schema->properties) {
        const bool isForScripts = property == &nodes::quaternion || property == &nodes::matrix;
        const Json* member = isForScripts ? nullptr : reader.take(*property, property->path());
        if (const std::optional<Value> value = member && member->type == Json::Type::Null
                                                   ? property->initial
                                                   : reader.value(*property, member, &stepped)) {
            stepped.setValue(*property, *value);
            values.push_back({address, property, *value});
        }
    }
    for (const UnknownMember& unknown : std::vector(reader.finish(noProperties).unknownMembers())) {
        const QString key = oneLine(QString::fromStdString(unknown.key));
        const Property* newer = propertyNamed(*schema, {}, unknown.key);
        reader.refuseObject(newer && newer->offered != never
                                ? Text::tr("\"%1\" needs format version %2: write \"orrery\": %2")
                                      .arg(key, QString::number(newer->since))
                                : Text::tr("a step cannot set \"%1\" here").arg(key));
    }
}

} // namespace orrery
