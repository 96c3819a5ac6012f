#include "core/animators/key_tracks.h"
#include "core/animators/kinds.h"
#include "core/eval/problems.h"
#include "core/files/files.h"
#include "core/files/tree_check.h"
#include "core/io/project/object_reader.h"
#include "core/io/project/orrery_format.h"
#include "core/io/project/value_json.h"
#include "core/io/project/view_reader.h"
#include "core/limits.h"
#include "core/scene/instance.h"
#include "core/scene/links.h"
#include "core/scene/script_keys.h"
#include "core/shapes/shape.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>

namespace orrery {
namespace {

const Property nodeId{.type = ValueType::Integer, .range = {1, maximumNodeId}};

const Property statedVersion{.type = ValueType::Integer, .range = {.minimum = 1}};

/// Names a node by as much as can be made of it.
QString placeOfNode(const Json& object, int number) {
    QString name;
    NodeId id = worldId;
    for (const Json& member : object.children) {
        if (isSameWord(member.key, "name")) {
            name = QString::fromStdString(member.text);
        } else if (isSameWord(member.key, "id") && readValue(nodeId, member)) {
            id = static_cast<NodeId>(member.number);
        }
    }
    return id == worldId ? Text::tr("item %1 of \"nodes\"").arg(number) : nodeInWords(id, name);
}

template <class Kind>
std::vector<Record> readParts(ObjectReader& reader, std::string_view key, const char* itemName,
                              const std::vector<const Kind*>& kinds) {
    std::vector<Record> records;
    reader.forEachObject(key, itemName, [&](ObjectReader& item) {
        if (const Kind* kind = item.kind(kinds)) {
            records.push_back(item.finish(*kind));
        }
    });
    return records;
}

class ProjectReader {
public:
    explicit ProjectReader(int version) : notes_{version} {}

    Reading read(const QByteArray& bytes, const Progress& progress) {
        const std::size_t count = countObjectsIn(bytes, "nodes", mostNodes);
        if (count > mostNodes) {
            return {std::nullopt, {{.text = tooManyNodes()}}};
        }
        nodes_.reserve(count);
        const auto root = parseJson(bytes, "nodes", [this](const Json& item) { readNode(item); }, progress);
        if (!root) {
            return {std::nullopt, {root.error()}};
        }
        // What else seems wrong with a file of another version or another program means nothing.
        const std::vector<Problem> ofNodes = std::exchange(problems_, {});
        ObjectReader reader(*root, notes_, [] { return QString(); });
        const double stated = readVersion(reader);
        if (!problems_.empty()) {
            return {std::nullopt, problems_};
        }
        problems_ = ofNodes;

        if (const Json* list = reader.takeRequired("nodes"); list && list->type != Json::Type::Array) {
            reader.refuse(*list, wrongType(Text::tr("a list in square brackets"), *list));
        }
        reader.forEachObject("input", QT_TRANSLATE_NOOP("Label", "key press %1"), [&](ObjectReader& item) {
            const Record& press = project_.scene.input.emplace_back(item.finish(presses::schema));
            if (press[presses::last] < press[presses::first]) {
                item.refuseObject(Text::tr("\"last\" must not come before \"first\""));
            }
        });

        ViewReader views(nodes_);
        project_.view = views.viewIn(reader);
        reader.forEachObject("steps", QT_TRANSLATE_NOOP("Label", "step %1"),
                             [&](ObjectReader& item) { project_.steps.push_back(views.step(item)); });
        project_.scene.editRecord({worldId}) = reader.finish(settings::schema);

        // A file may state its version after its nodes, and seldom has more than that version reads.
        if (stated < std::min(notes_.version, notes_.versionUsed)) {
            return ProjectReader(static_cast<int>(stated)).read(bytes, progress);
        }
        for (const auto& [clip, line] : clipLines_) {
            if (!project_.scene.settings()[settings::clips].contains(clip)) {
                problems_.push_back(
                    {Problem::Severity::Warning,
                     Text::tr("the clip \"%1\" is not listed in \"clips\", so its keys never play").arg(oneLine(clip)),
                     line});
            }
        }
        std::ranges::copy(treeProblems(nodes_, lines_), std::back_inserter(problems_));
        std::ranges::stable_sort(problems_, {}, &Problem::line);
        if (std::ranges::count(problems_, Problem::Severity::Error, &Problem::severity) > 0) {
            return {std::nullopt, std::move(problems_)};
        }
        std::unordered_map<NodeId, int> lineOf;
        for (std::size_t index = 0; mayHaveBadLinks_ && index < nodes_.size(); ++index) {
            lineOf[nodes_[index].id] = lines_[index];
        }
        Scene& scene = project_.scene;
        scene.insert({}, std::move(nodes_));
        reserveLinksOfLesson();
        // These are only warnings, since deleting a node in the editor can leave them behind.
        for (const auto& [address, text] :
             mayHaveBadLinks_ ? standingProblems(scene, Rig(scene)) : std::vector<AnimatorProblem>()) {
            problems_.push_back({Problem::Severity::Warning,
                                 nodeInWords(address.node, scene.name(address.node)) + ": " + text,
                                 lineOf.at(address.node)});
        }
        return {std::move(project_), std::move(problems_)};
    }

private:
    static double readVersion(ObjectReader& reader) {
        const Json* member = reader.takeRequired("orrery");
        if (reader.value(statedVersion, member) && member->number > newestFormatVersion) {
            reader.report(Problem::Severity::Error, *member,
                          Text::tr("the file has format version %1, which is newer than this program reads (%2). "
                                   "Update Orrery to open it")
                              .arg(significantNumber(member->number), QString::number(newestFormatVersion)));
        }
        return member ? member->number : 0;
    }

    void reserveLinksOfLesson() {
        std::vector<NodeId> ids;
        for (const LessonStep& step : project_.steps) {
            std::ranges::for_each(step.values,
                                  [&](const ValueEdit& edit) { addLinks(ids, *edit.property, edit.value); });
            std::ranges::copy(linksOf(step.record), std::back_inserter(ids));
        }
        std::ranges::for_each(ids, [this](NodeId id) { project_.scene.reserveId(id); });
    }

    void readNode(const Json& object) {
        ++nodesSeen_;
        ObjectReader reader(object, notes_, [&] { return placeOfNode(object, nodesSeen_); });
        const std::optional<NodeId> id = reader.id(nodeId, reader.takeRequired("id"));
        Node node{.id = id.value_or(worldId)};
        if (const Json* parent = reader.take("parent"); parent && parent->type != Json::Type::Null) {
            node.parent = reader.id(nodeId, parent).value_or(worldId);
        }
        node.shapes = readParts(reader, "shapes", QT_TRANSLATE_NOOP("Label", "shape %1"), shapeKinds());
        const std::size_t known = problems_.size();
        node.animators = readParts(reader, "animators", QT_TRANSLATE_NOOP("Label", "animator %1"), animatorKinds());
        // A value that was refused is missing, and would seem to be wrong in other ways too.
        const bool areWhole =
            std::ranges::count(std::span(problems_).subspan(known), Problem::Severity::Error, &Problem::severity) == 0;
        for (const Record& animator : node.animators) {
            const AnimatorKind& kind = kindOfAnimator(animator);
            if (const Outcome sound = areWhole ? checkAnimator(animator) : Outcome(); !sound) {
                reader.refuseObject(sound.error());
            }
            if (!hasRoomFor({node.animators.data(), &animator}, animator)) {
                reader.refuseObject(Text::tr("a node has at most one \"%1\" animator").arg(kind.key));
            }
            reader.requireVersion(kind.since, kind.key);
            if (const QString clip = clipOf(animator); !clip.isEmpty()) {
                clipLines_.try_emplace(clip, object.line);
            }
            mayHaveBadLinks_ = mayHaveBadLinks_ || kind.hasLinks() || kind.warnings != nullptr;
        }
        node.values = reader.finish(nodes::schema);
        if (const Outcome resolved = resolveScriptKeys(node); !resolved) {
            reader.refuseObject(resolved.error());
        }
        if (!node.values.isInitial(instance::file) && !node.values.isInitial(instance::node)) {
            reader.refuseObject(Text::tr("\"instance\" has either a \"file\" or a \"node\", and not both"));
        }
        if (id) {
            nodes_.push_back(std::move(node));
            lines_.push_back(object.line);
        }
    }

    Project project_;
    ReadingNotes notes_;
    std::vector<Problem>& problems_ = notes_.problems;
    std::vector<Node> nodes_;
    std::vector<int> lines_;
    /// Where each clip is first used.
    std::map<QString, int> clipLines_;
    int nodesSeen_ = 0;
    bool mayHaveBadLinks_ = false;
};

} // namespace

Reading readOrrery(const QByteArray& bytes, const Progress& progress) {
    return ProjectReader(newestFormatVersion).read(bytes, progress);
}

} // namespace orrery
